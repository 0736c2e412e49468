package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Verdict;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import dev.partwise.protocol.Finding;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that, whatever the seed, one condition never hides the bug that another exposes. {@code
 * -Dit.seeds=1..20} chooses the seeds.
 */
@Tag("slow")
class SeedsIT {
  @AutoClose private static CompiledProject project;

  @BeforeAll
  static void compile() throws Exception {
    project = new CompiledProject(Project.copyOf("rehearse", "rehearse-seeds"));
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.rehearse.SoundJobsIT#seeds")
  void everyFaultIsFoundUnderItsOwnCondition(int seed) throws IOException {

    for (FaultyDriver driver : FaultyDriver.all()) {
      Verdict verdict = project.jobs(driver.id()).seed(seed).verdictUnder(null);

      assertThat(verdict.findings())
          .as(driver.id())
          .extracting(Finding::id)
          .contains(driver.condition());
    }
  }
}
