package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that a plain {@code mvn verify} runs the jar that it has built, with Hadoop's own
 * libraries first on the class path.
 */
class PackagedIT {
  private static Project project;
  private static Build build;

  @BeforeAll
  static void verify() throws IOException {
    project = Project.copyOf("packaged", "packaged-faults");
    build = project.mvn("verify").expectFailure();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "forgotten | lacks com.acme.forgotten.Names, from com.acme:forgotten:1. Add com.acme:forgotten to the <includes>",
        "codec | commons-codec:1.17.1, and Hadoop's 1.15 comes first on the class path. Relocate the library with the shade plugin, set mapreduce.job.user.classpath.first",
        "codec-in-driver | mapreduce.job.user.classpath.first would not help",
        "task-resource | jobs-1.jar!/word.txt",
        "service | Greeting$Hello in META-INF/services/com.acme.packed.Greeting"
      })
  void aFaultOfTheJarIsNamed(String job, String cause) {
    build.job("jobs:" + job + " [packaged]").expectFailure("packaged", cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"nothing", "codec-first", "codec-loader", "driver-resource", "dialect", "trial"})
  void aJobThatDoesNotMeetThemPasses(String job) {
    build.job("jobs:" + job).expectClean();
    assertThat(build.job("jobs:" + job + " [packaged]").text()).contains("jobs-1.jar");
  }

  @Test
  void theWarningLooksIntoTheJar() {
    assertThat(build.job("jobs:forgotten").findings()).contains("library-not-shipped");
    assertThat(build.job("jobs:service").findings()).containsExactly("packaged");
  }

  @Test
  @Tag("slow")
  void theJarThatPacksMostIsJudgedOrOneThatIsNamed() throws IOException {
    Project project = Project.copyOf("packaged", "packaged-signed");
    project
        .mvn("verify", "-Psigned", "-Dhadoop.job=nothing")
        .job("jobs:nothing [packaged]")
        .expectFailure("packaged", "signed.jar");
    project
        .mvn(
            "test-compile",
            "hadoop:verify",
            "-Dhadoop.job=nothing",
            "-Dhadoop.jar=jobs/target/other/signed.jar")
        .job("jobs:nothing [packaged]")
        .expectFailure("packaged", "META-INF/ECLIPSE_.SF", "<filter>");
  }

  @Test
  @Tag("slow")
  void thatOfAnEarlierBuildIsNotButVersionsStillAre() throws IOException {
    Build loose = project.mvn("test-compile", "hadoop:verify", "-Dhadoop.job=codec");
    loose.job("jobs:codec [packaged]").expectFailure("packaged", "Hadoop's 1.15 comes first");
    assertThat(project.read("jobs/target/hadoop-reports/index.html"))
        .contains("library versions were tested");
  }

  @Test
  void theMendedJarPassesAlthoughItsRecordsAreRelocated() throws IOException {
    Build mended =
        Project.copyOf("packaged", "packaged-sound")
            .mvn(
                "verify",
                "-Psound",
                "-Dhadoop.job=forgotten,codec-in-driver,service,records,trial",
                "-Dhadoop.failOnWarning")
            .expectSuccess();
    assertThat(mended.jobs()).hasSize(10);
    assertThat(mended.log())
        .containsOnlyOnce("packaged was inconclusive")
        .contains("the test classes still use the original names");
  }
}
