package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.stream.RecordListener;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * The cluster conditions, such as small splits or task retries, that are simulated in the current
 * run of a driver.
 */
public final class ClusterConditions {
  /** Activates one condition, and returns something to close in order to deactivate it, or null. */
  interface Opening {
    @Nullable Closeable open(AppliedCondition condition) throws IOException;
  }

  /** The code that runs a job or a task attempt. */
  interface Work {
    void run() throws Throwable;
  }

  private final List<AppliedCondition> applied = new ArrayList<>();
  private final TaskDefaults defaults;

  public ClusterConditions(RunContext run) {
    RunConditions conditions = run.request().conditions();
    this.defaults = new TaskDefaults(conditions);
    for (Condition condition : Condition.values()) {
      if (conditions.has(condition)) {
        applied.add(create(condition, run));
      }
    }
  }

  private static AppliedCondition create(Condition condition, RunContext run) {
    return switch (condition) {
      case ISOLATION -> new Isolation(run);
      case SPLITS -> new SmallSplits(run);
      case VALUE_ORDER -> new ValueOrder(run);
      case COMBINER -> new Combining(run);
      case REDUCERS -> new MoreReducers(run);
      case RETRIES -> new Retry(run);
      case FRESH_OBJECTS -> new FreshObjects(run);
      case ENVIRONMENT -> new OtherEnvironment(run);
      case PACKAGED -> new PackagedTasks(run);
      case HDFS -> new FilesOnHdfs(run);
      case CONTAINER -> new Containers(run);
    };
  }

  public static ClusterConditions current() {
    return RunContext.current().get(ClusterConditions.class);
  }

  /**
   * Returns the active condition of the given class, or null if the current run does not use that
   * condition.
   */
  static <T extends AppliedCondition> @Nullable T find(Class<T> type) {
    for (AppliedCondition condition : current().applied) {
      if (condition.getClass() == type) {
        return type.cast(condition);
      }
    }
    return null;
  }

  /**
   * Activates the conditions before the driver starts, and returns their listeners for calls to the
   * JDK.
   */
  public List<JdkCalls.Listener> enter(BooleanSupplier isServiceCalling) {
    List<JdkCalls.Listener> listeners = new ArrayList<>(List.of(new CacheLinks()));
    applied.forEach(condition -> listeners.addAll(condition.enter(isServiceCalling)));
    return listeners;
  }

  /**
   * Returns the listeners that the active conditions use to change a task's records. Each record
   * passes through the listeners in the order of the list.
   */
  public List<RecordListener> listeners(JobConf conf) {
    return applied.stream()
        .flatMap(condition -> Stream.ofNullable(condition.listener(conf)))
        .toList();
  }

  /** Deactivates the conditions, and returns what each of them changed. */
  public List<Observation.Effect> leave() {
    applied.forEach(AppliedCondition::leave);
    return applied.stream().map(AppliedCondition::effect).toList();
  }

  /**
   * Runs a job or a task attempt with the conditions active: calls {@code opening} to activate each
   * condition, runs the work, and then deactivates them again.
   */
  void under(Opening opening, Work work) throws Throwable {
    under(applied, opening, work);
  }

  // The try block never reads its resource, which is only there to be closed.
  @SuppressWarnings("try")
  private static void under(List<AppliedCondition> conditions, Opening opening, Work work)
      throws Throwable {
    if (conditions.isEmpty()) {
      work.run();
      return;
    }
    try (Closeable first = opening.open(conditions.get(0))) {
      under(conditions.subList(1, conditions.size()), opening, work);
    }
  }

  List<AppliedCondition> all() {
    return applied;
  }

  TaskDefaults defaults() {
    return defaults;
  }
}
