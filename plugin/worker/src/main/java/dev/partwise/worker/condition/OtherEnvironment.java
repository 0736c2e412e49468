package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.driver.settings.JvmDefaults;
import dev.partwise.worker.hook.RunContext;
import java.io.Closeable;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * The {@code environment} condition. It runs a driver in a time zone far from UTC. The engine has
 * already started this JVM with US-ASCII as the default charset.
 */
public final class OtherEnvironment extends AppliedCondition {
  OtherEnvironment(RunContext run) {
    super(Condition.ENVIRONMENT, run);
  }

  /**
   * Sets the JVM's default time zone, and returns something to close in order to restore it. Call
   * this before anything else in the run reads the zone. Returns null if the run does not use this
   * condition.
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
