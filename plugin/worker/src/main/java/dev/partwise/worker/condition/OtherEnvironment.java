package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.driver.settings.JvmDefaults;
import dev.partwise.worker.hook.RunContext;
import java.io.Closeable;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Simulates the cluster condition {@code environment}: a time zone far from UTC, and US-ASCII as
 * the default charset. This class only sets the time zone, because the charset was set when this
 * JVM was started.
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
