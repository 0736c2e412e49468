package dev.partwise.goal;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.ReportFolder;
import java.io.IOException;
import java.util.List;

/** What one goal does with a module's jobs. */
public interface Goal {
  /** Runs the jobs, shows each, and returns the verdicts to report. */
  List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException;

  /** Returns how this goal has each run checked. */
  Checks checks();

  /**
   * Whether a job gets one line on the console when all is well, unless {@code hadoop.verbose} is
   * set.
   */
  default boolean brief() {
    return false;
  }

  /** Whether it puts JaCoCo's probes into the project's classes. */
  default boolean instrumentsClasses() {
    return false;
  }

  /** Whether its verdicts are summed up, and decide the build. */
  default boolean judges() {
    return true;
  }

  /** Runs the goal and writes its reports. Returns the ids of the jobs that fail the build. */
  default List<String> execute(JobEngine engine, ConsoleReport console, ReportFolder reports)
      throws IOException {
    reports.begin();
    List<Verdict> verdicts = run(engine, console);
    engine.finish();
    reports.add(verdicts);
    if (!judges()) {
      return List.of();
    }
    console.summary(verdicts);
    return verdicts.stream().filter(Verdict::failed).map(verdict -> verdict.plan().id()).toList();
  }
}
