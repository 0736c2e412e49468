package dev.partwise.worker.hooks.speed;

import dev.partwise.weave.Around;
import dev.partwise.weave.Redirect;
import java.lang.invoke.MethodHandle;
import java.net.InetAddress;
import org.apache.hadoop.metrics2.MetricsSystem;

/** Leaves out what Hadoop does for the sake of a cluster, and no local job needs. */
public final class Shortcuts {
  private Shortcuts() {}

  /** Starting the metrics system starts JMX and a timer. Metrics are counted without it. */
  @Around(in = "metrics2.impl.MetricsSystemImpl", optional = true)
  public static MetricsSystem init(MethodHandle stock, MetricsSystem metrics, String prefix) {
    return metrics;
  }

  /** A local shuffle reads files, and a key for it would only start the JDK's cryptography. */
  @Redirect(in = "mapreduce.JobSubmitter", optional = true)
  public static byte[] getShuffleSecretKey(Object credentials) {
    return new byte[0];
  }

  /** Looking up the machine's own name can take seconds on a laptop, or fail. */
  @Redirect(in = "mapreduce.JobSubmitter", optional = true)
  public static InetAddress getLocalHost() {
    return InetAddress.getLoopbackAddress();
  }
}
