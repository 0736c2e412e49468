package dev.partwise.maven.mojo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.maven.project.SampleProject;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTextTest {
  private PluginDescriptor plugin;
  private HelpText help;

  @BeforeEach
  void readDescriptor() throws IOException {
    plugin = SampleProject.descriptor();
    help = new HelpText(plugin, 80, 2);
  }

  @Test
  void startsWithWhatToTypeAndEndsWithTheInternalGoal() {
    List<String> lines = help.overview(false);

    assertThat(String.join("\n", lines))
        .containsSubsequence(
            "mvn hadoop:add",
            "mvn hadoop:run",
            "mvn verify",
            "\nhadoop:add\n",
            "\nhadoop:watch\n",
            "\nhadoop:class-path\n  Internal:")
        .doesNotContain("<jobs>");
    assertThat(lines).allMatch(line -> line.length() <= 80);
    assertThat(help.overview(true))
        .contains("  <jobs>", "  -Dhadoop.mode or <mode> (default: local)");
  }

  @ParameterizedTest
  @CsvSource({
    "record, output, input",
    "rehearse, input, mode",
    "compare, against, output",
    "shrink, match, mainClass",
    "trace, line, confDirectory",
    "watch, mode, output",
    "profile, input, mode"
  })
  void aGoalListsOnlyTheParametersThatItUses(String goal, String used, String refused) {
    assertThat(text(goal)).contains(" or <" + used + ">").doesNotContain(" or <" + refused + ">");
  }

  @Test
  void everyUnusedParameterExists() {
    for (MojoDescriptor goal : plugin.getMojos()) {
      assertThat(HelpText.unusedBy(goal)).allMatch(goal.getParameterMap()::containsKey);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "hadoop:add"})
  void placeholdersKeepTheirBraces(String goal) {
    assertThat(text(goal)).contains("{input} {output}");
  }

  @Test
  void aMisspeltGoalIsRefused() {
    assertThatThrownBy(() -> help.ofGoal("recrod"))
        .hasMessageContaining("no goal recrod")
        .hasMessageContaining("record");
  }

  private String text(String goal) {
    return String.join(" ", help.ofGoal(goal)).replaceAll(" +", " ");
  }
}
