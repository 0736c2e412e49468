package dev.partwise.maven.mojo;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.maven.project.SampleProject;
import dev.partwise.maven.project.WithSampleProject;
import dev.partwise.protocol.Condition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual names everything that the plugin accepts. */
class ReferenceTest extends WithSampleProject {
  private static String page(String name) throws IOException {
    return Files.readString(Path.of("../..", "docs", name));
  }

  @Test
  void everyGoalAndParameterHasARow() throws IOException {
    String reference = page("reference.md");
    List<MojoDescriptor> goals = SampleProject.descriptor().getMojos();

    assertThat(goals).isNotEmpty();
    for (MojoDescriptor goal : goals) {
      assertThat(reference).contains("\n| `hadoop:" + goal.getGoal() + "` |");
      if (!goal.getGoal().equals("help")) {
        goal.getParameters().stream()
            .filter(Parameter::isEditable)
            .forEach(parameter -> assertThat(reference).contains(rowStart(parameter)));
      }
    }
  }

  private static String rowStart(Parameter parameter) {
    String expression = requireNonNullElse(parameter.getExpression(), "");
    String property = expression.isEmpty() ? "" : expression.replaceAll("\\$\\{(.*)}", "`$1` ");
    return "\n| `" + parameter.getName() + "` | " + property + "|";
  }

  /** An unknown element is refused with a list of those that may stand in its place. */
  @ParameterizedTest
  @CsvSource({
    "<zzz/>, reference.md",
    "<cases><a><zzz/></a></cases>, reference.md",
    "<expect><zzz/></expect>, checks.md",
    "<expect><files><file><zzz/></file></files></expect>, checks.md",
    "<expect><counters><counter><zzz/></counter></counters></expect>, checks.md"
  })
  void everyElementIsDescribed(String unknown, String page) throws IOException {
    String known = words(unknown).refusal().replaceFirst(".* Known: (.*)\\.", "$1");

    assertThat(known).matches("\\w+(, \\w+)+");
    for (String element : known.split(", ", -1)) {
      assertThat(page(page)).containsPattern("[`/<]" + element + "[`/>]");
    }
  }

  @Test
  void everyConditionHasASection() throws IOException {
    for (String id : Condition.ids()) {
      assertThat(page("rehearse.md")).contains("\n### " + id + "\n");
    }
  }
}
