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
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** One module of the build, and what Maven does for it. */
public interface WatchedModule {
  String id();

  Layout layout();

  SourceFolders folders();

  /** Returns its POM, and those of its parents that are in no repository. */
  List<Path> poms();

  /** Returns the ids of the build's modules that it depends on. */
  Set<String> upstream();

  /** Whether another module of the build depends on its tests. */
  boolean lendsTests();

  /**
   * Takes the lifecycle through {@code compile}, or else through {@code test-compile}.
   *
   * @throws IOException if a step fails, with that step's message
   */
  void compile(boolean tests) throws IOException;

  /** Returns where a deleted file was copied as a resource, unless another takes its place. */
  List<Path> copiesLeftBy(Path deleted);

  /** Reads the goal's parameters, which the steps before the compiler may have added to. */
  Settings settings();

  /** Returns none if the goal is skipped in this module. */
  List<JobPlan> plan(Settings settings) throws IOException;

  /** Returns what is amiss with the module, whichever of its jobs run. */
  List<Finding> warnings(Settings settings, List<JobPlan> plans) throws IOException;

  Secrets secrets() throws IOException;

  WorkerSetup setup(Settings settings) throws IOException;

  ForkedJobRunner start(WorkerSetup setup, Settings settings, ConsoleReport console)
      throws IOException;
}
