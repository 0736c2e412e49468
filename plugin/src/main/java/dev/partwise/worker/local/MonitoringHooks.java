package dev.partwise.worker.local;

import dev.partwise.weave.Redirect;
import java.net.InetAddress;
import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;

/** Leaves out what Hadoop does for the operators of a cluster, and no job can see. */
public final class MonitoringHooks {
  private MonitoringHooks() {}

  /** Starting the metrics system starts JMX and a timer. Metrics are counted without it. */
  @Redirect(in = "mapred.LocalJobRunnerMetrics", optional = true)
  public static MetricsSystem initialize(String prefix) {
    return DefaultMetricsSystem.instance();
  }

  /** Looking up the machine's own name can take seconds on a laptop, or fail. */
  @Redirect(in = "mapreduce.JobSubmitter", optional = true)
  public static InetAddress getLocalHost() {
    return InetAddress.getLoopbackAddress();
  }
}
