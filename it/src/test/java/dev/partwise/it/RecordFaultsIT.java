package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that mistakes in handling records are reported, and that similar but correct code raises
 * no finding.
 */
class RecordFaultsIT {
  private static Project project;
  @AutoClose private static CompiledProject compiled;
  private static Build faulty;
  private static Build sound;

  @BeforeAll
  static void runBoth() throws IOException {
    project = Project.copyOf("records", "record-faults");
    compiled = new CompiledProject(project);
    faulty = compiled.allJobs().run().expectFailure();
    String ids = FaultyJob.inRecords().stream().map(FaultyJob::id).collect(Collectors.joining(","));
    sound = compiled.jobs(ids).twins().run();
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.FaultyJob#inRecords")
  void aFaultIsNamed(FaultyJob job) {
    job.expectIn(faulty);
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.FaultyJob#inRecords")
  void itsSoundTwinRaisesNothing(FaultyJob job) {
    sound.job(job.id()).expectClean();
  }

  static Stream<String> soundJobs() throws IOException {
    return Pattern.compile("<(sound-[a-z-]+)>")
        .matcher(project.read("pom.xml"))
        .results()
        .map(match -> match.group(1));
  }

  @ParameterizedTest
  @MethodSource("soundJobs")
  void soundCodeRaisesNothing(String job) {
    faulty.job(job).expectClean();
  }

  @Test
  void oneFaultDoesNotHideAnother() {
    assertThat(faulty.job("several-faults").findings())
        .containsExactly("writable-mismatch", "no-to-string");
  }

  @Test
  void anAllowedFindingIsAccepted() {
    faulty.job("allowed").expectClean();
  }

  @Test
  void aJobWithAFaultIsNotRecorded() throws IOException {
    compiled.jobs("swapped").record().expectFailure();
    assertThat(project.path("src/test/hadoop/swapped/expected")).doesNotExist();
  }
}
