package dev.partwise.goal.watch;

import dev.partwise.goal.ForkedJobRunner;
import dev.partwise.goal.Settings;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.job.SourceFolders;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.wording.Secrets;
import dev.partwise.report.ConsoleReport;
import dev.partwise.report.Origin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** One watched module of the build, with the operations that Maven performs for it. */
public interface WatchedModule {
  String id();

  Layout layout();

  SourceFolders folders();

  /**
   * Returns the module's POM, and the parent POMs that are local files rather than from a
   * repository.
   */
  List<Path> poms();

  /** Returns the ids of the modules in this build that this module depends on. */
  Set<String> upstream();

  /** Returns whether another module of the build depends on this module's test classes. */
  boolean lendsTests();

  /**
   * Runs the Maven lifecycle up to {@code compile}.
   *
   * @param tests whether to continue up to {@code test-compile}
   * @throws IOException if a step fails, with that step's message
   */
  void compile(boolean tests) throws IOException;

  /**
   * Returns the copies of a deleted resource in the build's output, except where another resource
   * now provides the same file.
   */
  List<Path> copiesLeftBy(Path deleted);

  /**
   * Returns the goal's parameters, read afresh. They may have changed, because plugins that run
   * before the compiler can set properties that the parameters use.
   */
  Settings settings();

  /** Returns the module's jobs, or an empty list if the goal is skipped in this module. */
  List<JobPlan> plan(Settings settings) throws IOException;

  /** Returns the warnings about the module as a whole, regardless of which jobs run. */
  List<Finding> warnings(Settings settings, List<JobPlan> plans) throws IOException;

  Secrets secrets() throws IOException;

  /** Returns the project and its current commit, for the report page. */
  Origin origin() throws IOException;

  WorkerSetup setup(Settings settings) throws IOException;

  ForkedJobRunner start(WorkerSetup setup, Settings settings, ConsoleReport console)
      throws IOException;
}
