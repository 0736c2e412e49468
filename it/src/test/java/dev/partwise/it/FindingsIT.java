package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that each faulty driver raises exactly its own finding, and that its corrected version
 * (its "twin") raises none.
 */
class FindingsIT {
  private static Project project;
  @AutoClose private static CompiledProject compiled;
  private static Project twins;
  private static Build faulty;
  private static Build sound;

  @BeforeAll
  static void runBoth() throws IOException {
    project = Project.copyOf("faults", "findings");
    project.write("src/test/hadoop/stale-checksum/input/words.txt", "edited by hand\n");
    // A checksum file: Hadoop's magic bytes, 512 bytes per checksum, and a checksum that does not
    // match the input.
    project.write("src/test/hadoop/stale-checksum/input/.words.txt.crc", "crc\0\0\0\2\0abcd");
    compiled = new CompiledProject(project, "-Pwithout-twins");
    faulty = compiled.allJobs().run().expectFailure();
    twins = Project.copyOf("faults", "findings-twins");
    // The corrected drivers do not hang, so use a long timeout that a busy machine will not reach.
    try (CompiledProject patient = new CompiledProject(twins, "-Dlimit=600")) {
      sound = patient.allJobs().twins().run();
    }
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.FaultyJob#all")
  void aFaultIsNamed(FaultyJob job) {
    job.expectIn(faulty);
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.FaultyJob#all")
  void itsSoundTwinRaisesNothing(FaultyJob job) {
    sound.job(job.id()).expectClean();
    assertThat(twins.path("target/hadoop/" + job.id() + "/output/_SUCCESS")).exists();
  }

  @ParameterizedTest
  @CsvSource({
    "misspelt-main, driver-failed, Did you mean com.acme.WordCount?",
    "no-main, driver-failed, has no public static void main",
    "reads-failed-job, driver-failed, output of mapper-throws",
    "stale-checksum, job-failed, hidden file .words.txt.crc",
    "job-control-on-main, timeout, JobControl.run() returns only after stop()"
  })
  void aWellKnownMistakeIsExplained(String job, String finding, String advice) {
    faulty.job(job).expectFailure(finding, advice);
  }

  @Test
  void adviceNamesMultipleOutputsOnlyIfTheJobHasOne() {
    assertThat(faulty.job("own-place").text()).doesNotContain("MultipleOutputs");
  }

  @Test
  void jobsWithoutChecksPassARunWhichSuggestsRecordingThem() {
    assertThat(sound.expectSuccess().log()).contains("mvn hadoop:record");
  }

  @Test
  void anAllowedFindingIsAccepted() {
    faulty.job("allowed-warning").expectClean();
    faulty.job("allowed-failure").expectClean();
  }

  @Test
  void allowingACauseDoesNotPassTheJobThatItFails() {
    faulty.job("allowed-cause").expectFailure("job-failed", "Illegal partition");
  }

  @Test
  void aWarningFailsTheBuildOnlyOnRequest() throws IOException {
    String jobs = "underscore-name,allowed-warning";
    assertThat(compiled.jobs(jobs).run().expectSuccess().log()).contains("[hidden-output]");
    Build strict =
        compiled
            .mvn("hadoop:run", "-Dhadoop.job=" + jobs, "-Dhadoop.failOnWarning")
            .expectFailure();
    strict.job("underscore-name").expectFailure("hidden-output");
    strict.job("allowed-warning").expectClean();
  }

  @Test
  void aProjectWithoutHadoopIsToldTheDependency() throws IOException {
    compiled.mvn("hadoop:verify", "-DnoHadoop").expectRefusal("hadoop-client");
  }

  @Test
  void aProjectOnHadoopOneIsToldThatItIsTooOld() throws IOException {
    compiled
        .mvn("hadoop:verify", "-DnoHadoop", "-Phadoop-one")
        .expectRefusal("hadoop-core 1.2.1 is from before Hadoop 2");
  }

  @Test
  void aProjectWithoutTheJobRunnerIsToldTheDependency() throws IOException {
    Build build =
        compiled.mvn(
            "hadoop:verify", "-DnoHadoop", "-Pwithout-runner", "-Dhadoop.job=allowed-cause");
    build.expectRefusal("hadoop-client", "hadoop-mapreduce-client-common");
  }
}
