package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.driver.settings.JvmDefaults;
import dev.partwise.worker.hook.RunContext;
import java.io.Closeable;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Runs a driver in a time zone at one end of the map. Its JVM has been started with US-ASCII as the
 * default charset.
 */
public final class OtherEnvironment extends AppliedCondition {
  OtherEnvironment(RunContext run) {
    super(Condition.ENVIRONMENT, run);
  }

  /**
   * Moves the JVM to that zone, before anything else of the run asks for it. Returns null if the
   * run is not under this condition.
   */
  public static @Nullable Closeable move(RunConditions conditions) {
    return conditions.has(Condition.ENVIRONMENT)
        ? JvmDefaults.now().inZone(conditions.timeZone()).useForAWhile()
        : null;
  }

  @Override
  void startingTask(JobConf conf) {
    count(1);
  }
}
