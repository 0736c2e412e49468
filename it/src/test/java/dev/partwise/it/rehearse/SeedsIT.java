package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Verdict;
import dev.partwise.goal.Goal;
import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.goal.rehearse.RehearseGoal;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Finding;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No seed lets conditions hide each other. {@code -Dit.seeds=1..20} chooses the seeds. */
@Tag("slow")
class SeedsIT {
  private static CompiledProject project;

  @BeforeAll
  static void compile() throws Exception {
    project = new CompiledProject(Project.copyOf("rehearse", "rehearse-seeds"));
  }

  @AfterAll
  static void close() throws IOException {
    project.close();
  }

  @ParameterizedTest
  @MethodSource("dev.partwise.it.rehearse.SoundJobsIT#seeds")
  void everyFaultIsFoundUnderItsOwnCondition(int seed) throws IOException {
    Goal rehearsal =
        new RehearseGoal(
            new RehearsalOptions(RehearsalOptions.parseConditions(null), seed, JobPlan::id));
    for (FaultyDriver driver : FaultyDriver.all()) {
      Verdict verdict = project.run(rehearsal, driver.id()).get(0);

      assertThat(verdict.findings())
          .as(driver.id())
          .extracting(Finding::id)
          .contains(driver.condition());
    }
  }
}
