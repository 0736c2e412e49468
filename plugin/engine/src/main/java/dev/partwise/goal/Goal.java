package dev.partwise.goal;

import dev.partwise.check.Checks;
import dev.partwise.check.Verdict;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.ReportFolder;
import java.io.IOException;
import java.util.List;

/** The work that one Maven goal does with a module's jobs. */
public interface Goal {
  /**
   * Runs the jobs, prints each job's result on the console, and returns the verdicts for the
   * reports.
   */
  List<Verdict> run(JobEngine engine, ConsoleReport console) throws IOException;

  /** Returns the checks that this goal applies to each run. */
  Checks checks();

  /**
   * Returns whether a passing job gets only one line on the console. {@code hadoop.verbose}
   * overrides this.
   */
  default boolean brief() {
    return false;
  }

  /** Returns whether this goal instruments the project's classes with JaCoCo's coverage probes. */
  default boolean instrumentsClasses() {
    return false;
  }

  /**
   * Returns whether this goal prints a summary of its verdicts, and fails the build when a job
   * fails.
   */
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
