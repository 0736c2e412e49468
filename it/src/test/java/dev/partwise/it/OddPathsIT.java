package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OddPathsIT {
  private static final String ODD = "a b #1 100% %20 数据 [2024] {c}";

  @Test
  @Tag("slow")
  void theProjectAndTheCacheMayLieInAnyFolder() throws IOException {
    Project project = Project.copyOf("wild", ODD);
    Build build =
        project.mvn(
            "compile",
            "hadoop:verify",
            "-Dhadoop.job=old-api,chained,cache-*,total-order,hard-coded,multiple-inputs",
            "-Dhadoop.cacheDirectory=" + project.path("cache"));
    assertThat(build.expectSuccess().jobs()).hasSize(7);
  }

  @Test
  void inputAndOutputMayHaveAnyName() throws IOException {
    Project project = Project.copyOf("options", "odd arguments, with a comma");
    project.write(ODD + "/" + ODD + ".txt", "fig\n");
    project
        .mvn(
            "hadoop:run",
            "-Dhadoop.job=words",
            "-Dhadoop.input=" + ODD,
            "-Dhadoop.output=out " + ODD)
        .expectSuccess();
    assertThat(Trees.read(project.path("out " + ODD)))
        .containsExactly(entry("part-r-00000", "fig\t1\n"));
  }

  @Test
  void anInputThatExistsIsNotTakenForAGlob() throws IOException {
    Project project = Project.copyOf("options", "brackets");
    project.write("d[1].txt", "fig\n");
    project.write("d1.txt", "lime\n");
    project.mvn("hadoop:run", "-Dhadoop.job=words", "-Dhadoop.input=d[1].txt").expectSuccess();
    assertThat(project.output("words")).containsExactly(entry("part-r-00000", "fig\t1\n"));
  }
}
