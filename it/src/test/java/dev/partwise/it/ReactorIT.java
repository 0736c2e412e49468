package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Tests a multi-module build under {@code --threads 2}, with the plugin declared in the parent POM.
 */
class ReactorIT {
  @Test
  void jobsComeFromTheModuleItsParentAndAProfile() throws IOException {
    Build build = Build.ofInvoker("reactor").expectSuccess();
    assertThat(build.jobs())
        .containsKeys(
            "with-jobs/first:own",
            "with-jobs/first:from-parent",
            "with-jobs/first:from-profile",
            "with-jobs/second:from-parent")
        .hasSize(4);
    assertThat(build.log())
        .contains("MultiThreadedBuilder")
        .doesNotContainIgnoringCase("thread-safe");
  }

  @Test
  void aModuleChangesItsParentsJobByName() throws IOException {
    Build build = Build.ofInvoker("reactor");
    assertThat(build.job("with-jobs/second:from-parent").text()).contains("part-r-00001");
    assertThat(build.job("with-jobs/first:from-parent").text()).doesNotContain("part-r-00001");
  }

  @Test
  @Tag("slow")
  void eachModuleIsWarnedOfItsOwnJava() throws IOException {
    Build build =
        Project.copyOf("reactor", "reactor-too-new")
            .mvn(
                "hadoop:run",
                "--fail-at-end",
                "-DhadoopVersion=2.10.2",
                "-Dhadoop.job=from-parent",
                "-Dhadoop.failOnWarning");
    assertThat(build.expectFailure().log())
        .contains(
            "on project first: Hadoop jobs failed: [java-too-new]",
            "on project second: Hadoop jobs failed: [java-too-new]");
  }

  @Test
  void selectionIsJudgedAcrossTheReactor() throws IOException {
    Project project = Project.copyOf("reactor", "reactor-selection");
    project.edit(
        "with-jobs/first/pom.xml",
        "</own>",
        "<cases><no-folder><input>${words}</input></no-folder></cases></own>");
    assertThat(project.mvn("hadoop:run", "-Dhadoop.job=own,own/no-folder").expectSuccess().jobs())
        .containsOnlyKeys("with-jobs/first:own", "with-jobs/first:own/no-folder");
    project.mvn("hadoop:verify", "-Dhadoop.job=onw").expectRefusal("onw", "own", "from-parent");
    Build adhoc =
        project.mvn(
            "hadoop:run",
            "-Dhadoop.mainClass=com.acme.second.OnlyHere",
            "-Dhadoop.input=../common/words");
    assertThat(adhoc.expectSuccess().jobs()).containsOnlyKeys("with-jobs/second:adhoc");
  }
}
