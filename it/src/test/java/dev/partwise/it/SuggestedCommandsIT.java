package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Checks that each kind of command that the plugin suggests works when it is pasted into a shell.
 */
class SuggestedCommandsIT {
  private static final String LONG_END = "x".repeat(300);

  private static Project project;

  @BeforeAll
  static void layOut() throws IOException {
    project = Project.copyOf("orders", "suggested");
    project.write("data/words.txt", "first\napple" + LONG_END + "\n");
  }

  @Test
  void thoseOfAddingRecordingAndTracing() throws IOException {
    Build listed = project.mvn("hadoop:add").expectSuccess();
    Build added =
        project.paste(listed, "hadoop:add -Dhadoop.mainClass=com.acme.WordCount").expectSuccess();
    project.write("src/test/hadoop/word-count/input/words.txt", project.read("data/words.txt"));
    project.paste(added, "hadoop:record").expectSuccess();

    // The finding shows only the end of this line, where it differs.
    project.edit(
        "src/test/hadoop/word-count/expected/part-r-00000", LONG_END + "\t1", LONG_END + "\t2");
    Build differs = project.paste(added, "hadoop:run").expectFailure();

    assertThat(project.paste(differs, "hadoop:trace").expectSuccess().log())
        .contains("words.txt:2");
  }

  @Test
  void thoseOfShrinking() throws IOException {
    project.write("data/bad orders.csv", "1,c1,7\n2,c2,x\n3,c3,9\n");
    Build failed =
        project.mvn("hadoop:run", "-Dhadoop.job=sum", "-Dhadoop.input=data/bad orders.csv");

    Build shrunk = project.paste(failed, "hadoop:shrink").expectSuccess();

    project.paste(shrunk, "hadoop:run").job("sum/fails").expectFailure("job-failed", "2,c2,x");
  }
}
