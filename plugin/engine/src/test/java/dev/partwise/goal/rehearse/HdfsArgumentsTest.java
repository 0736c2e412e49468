package dev.partwise.goal.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.WithSampleRun;
import dev.partwise.job.Variant;
import dev.partwise.protocol.HdfsPaths;
import dev.partwise.protocol.Observation;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HdfsArgumentsTest extends WithSampleRun {
  private static final String WORK = HdfsPaths.ADDRESS + HdfsPaths.WORKING_FOLDER;

  @Test
  void onlyThePathsThatJobsWereGivenGoToHdfs() {
    assertThat(onHdfs("input", "-Dside=input/a.txt,7", "output", "stop.txt"))
        .containsExactly(
            WORK + "/input", "-Dside=" + WORK + "/input/a.txt,7", WORK + "/output", "stop.txt");
  }

  @Test
  void aFileThatHadoopShipsStaysLocal() {
    assertThat(onHdfs("-files", "input/a.txt")).containsExactly("-files", "input/a.txt");
  }

  @Test
  void aJobThatMayConnectKeepsItsPaths() {
    run.allowed = Set.of("remote-path");

    assertThat(onHdfs("input")).containsExactly("input");
  }

  private List<String> onHdfs(String... args) {
    run.observations = List.of(new Observation.JobLocations(List.of("input/a.txt", "output")));
    return HdfsArguments.of(
            Variant.of(run.plan()).calling("A", List.of(args), Map.of()),
            run.outcome(),
            HdfsArguments.Spelling.ADDRESS)
        .plan()
        .args();
  }
}
