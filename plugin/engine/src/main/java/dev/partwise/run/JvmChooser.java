package dev.partwise.run;

import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.FailureGroup;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.RunConditions;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which kind of JVM each run needs, for the jobs of one class path. */
final class JvmChooser implements Closeable {
  private final WorkerSetup setup;
  private final JvmSharing sharing;

  /**
   * Caches whether each input is small or large, which decides how the JVM is tuned. A job is run
   * many times on the same input when cluster conditions are tested.
   */
  private final Map<JobPlan.Input, Workload> workloads = new HashMap<>();

  private @Nullable List<Path> jarsInMavensOrder;

  JvmChooser(WorkerSetup setup) {
    this.setup = setup;
    this.sharing = new JvmSharing(setup.classPath());
  }

  /**
   * Chooses the JVM for a run.
   *
   * @param isRerun whether the caller confirms any problem that the run shows
   */
  synchronized JvmChoice choose(Variant variant, Path workingFolder, boolean isRerun)
      throws IOException {
    String obstacle = obstacleToSharing(variant.plan(), isRerun);
    return new JvmChoice(
        new JvmOptions(
            setup.classPath(),
            obstacle == null
                    || setup.classPath().isPackaged()
                    || !sharing.overlap().replacesHadoopsFiles()
                ? setup.classPath().hadoop()
                : jarsInMavensOrder(),
            workingFolder,
            workload(variant),
            variant.conditions().has(Condition.ENVIRONMENT),
            !setup.classPath().jar().isEmpty()
                && (obstacle == null || variant.conditions().unpacksJobJar()),
            obstacle == null && variant.isRepeat()),
        variant.plan().id(),
        obstacle);
  }

  /**
   * Returns whether a job really was safe to run in a shared JVM, given the classes that it loaded.
   */
  synchronized boolean confirms(JobPlan plan, List<String> loadedClasses) throws IOException {
    return sharing.confirms(plan, loadedClasses);
  }

  /** Clears the cached analysis. Call this when the project's files have changed. */
  synchronized void forget() {
    sharing.forget();
    workloads.clear();
    jarsInMavensOrder = null;
  }

  @Override
  public void close() throws IOException {
    sharing.close();
  }

  private @Nullable String obstacleToSharing(JobPlan plan, boolean isRerun) throws IOException {
    if (setup.mode() != Mode.LOCAL) {
      return "it runs on a cluster, and Hadoop's clients keep their connections open";
    }
    if (setup.classPath().isPackaged() && !isRerun) {
      // A shared JVM loads Hadoop's libraries apart from the job's jar, which can fail a sound job.
      return "its jar must be on the same class path as Hadoop";
    }
    return setup.reuseForks() ? sharing.obstacle(plan).orElse(null) : "reuseForks is false";
  }

  private List<Path> jarsInMavensOrder() throws IOException {
    if (jarsInMavensOrder == null) {
      jarsInMavensOrder = ArchivedJars.of(setup.classPath());
    }
    return jarsInMavensOrder;
  }

  private Workload workload(Variant variant) throws IOException {
    Workload usual = workload(variant.plan());
    boolean choosesAFailure =
        usual == Workload.BULK && variant.plan().properties().containsKey(FailureGroup.CHOSEN);
    return choosesAFailure || variant.conditions().recording() == RunConditions.Recording.PROFILE
        ? Workload.PROFILE
        : usual;
  }

  private Workload workload(JobPlan plan) throws IOException {
    Workload workload = workloads.get(plan.input());
    if (workload == null) {
      // On a cluster the worker only submits jobs, so the size of the input does not matter.
      workload = setup.mode() == Mode.LOCAL ? Workload.of(plan) : Workload.SAMPLE;
      workloads.put(plan.input(), workload);
    }
    return workload;
  }
}
