package dev.partwise.run;

import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Mode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which JVM each run on one class path gets. */
final class JvmChooser implements Closeable {
  private final WorkerSetup setup;
  private final JvmSharing sharing;

  /** A rehearsal runs many times on one input. */
  private final Map<JobPlan.Input, Workload> workloads = new HashMap<>();

  private @Nullable List<Path> jarsInMavensOrder;

  JvmChooser(WorkerSetup setup) {
    this.setup = setup;
    this.sharing = new JvmSharing(setup.classPath().perJob(), setup.classPath().hadoop());
  }

  synchronized JvmChoice choose(Variant variant, Path workingFolder) throws IOException {
    String obstacle = obstacleToSharing(variant.plan());
    return new JvmChoice(
        new JvmOptions(
            setup.classPath(),
            obstacle == null || isPackaged() || !sharing.replacesHadoopsFiles()
                ? setup.classPath().hadoop()
                : jarsInMavensOrder(),
            workingFolder,
            workload(variant.plan()),
            variant.conditions().has(Condition.ENVIRONMENT),
            !setup.classPath().jar().isEmpty()
                && (obstacle == null || variant.conditions().unpacksJobJar())),
        variant.plan().id(),
        obstacle);
  }

  /** Returns whether a job could share its JVM after all, given the classes that it has loaded. */
  synchronized boolean confirms(JobPlan plan, List<String> loadedClasses) throws IOException {
    return sharing.confirms(plan, loadedClasses);
  }

  /** Forgets what it has read, since the project's files have changed. */
  synchronized void forget() {
    sharing.forget();
    workloads.clear();
    jarsInMavensOrder = null;
  }

  @Override
  public void close() throws IOException {
    sharing.close();
  }

  private @Nullable String obstacleToSharing(JobPlan plan) throws IOException {
    if (setup.mode() != Mode.LOCAL) {
      return "Hadoop's clients keep connections to their cluster";
    }
    if (isPackaged() && sharing.replacesHadoopsFiles()) {
      return "it ships classes that Hadoop has too";
    }
    return setup.reuseForks() ? sharing.obstacle(plan).orElse(null) : "reuseForks is false";
  }

  private List<Path> jarsInMavensOrder() throws IOException {
    if (jarsInMavensOrder == null) {
      jarsInMavensOrder = ArchivedJars.of(setup.classPath());
    }
    return jarsInMavensOrder;
  }

  private boolean isPackaged() {
    return !setup.classPath().shipped().isEmpty();
  }

  private Workload workload(JobPlan plan) throws IOException {
    Workload workload = workloads.get(plan.input());
    if (workload == null) {
      // On a cluster, a worker only submits.
      workload = setup.mode() == Mode.LOCAL ? Workload.of(plan) : Workload.SAMPLE;
      workloads.put(plan.input(), workload);
    }
    return workload;
  }
}
