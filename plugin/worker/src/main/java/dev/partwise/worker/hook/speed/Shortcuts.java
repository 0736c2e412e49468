package dev.partwise.worker.hook.speed;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.classloading.JobClassLoader;
import dev.partwise.worker.hook.RunContext;
import java.lang.invoke.MethodHandle;
import java.net.InetAddress;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.security.UserGroupInformation;

/** Leaves out what Hadoop does for the sake of a cluster, and no local job needs. */
@Hooks(Layer.SPEED)
public final class Shortcuts {
  private static volatile boolean loggedIn;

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

  /** Hadoop's login starts JAAS, only to come to the user's name if no variable says otherwise. */
  @Around(in = "security.UserGroupInformation", optional = true)
  public static UserGroupInformation getLoginUser(MethodHandle stock) throws Throwable {
    // A shared worker logs in as it starts, where no driver can have had a say.
    if (!RunContext.hasStarted() && !loggedIn) {
      loggedIn = true;
      boolean plain =
          Stream.concat(
                  System.getenv().keySet().stream(),
                  System.getProperties().stringPropertyNames().stream())
              .noneMatch(name -> name.matches("(?i)hadoop.(user|proxy|token).*"));
      if (plain) {
        UserGroupInformation.setLoginUser(
            UserGroupInformation.createRemoteUser(System.getProperty("user.name")));
      }
    }
    return (UserGroupInformation) stock.invokeExact();
  }

  /** The names of Hadoop's counters would be searched for anew in each job's class loader. */
  @Redirect(in = "mapreduce.util.ResourceBundles", optional = true)
  public static ResourceBundle getBundle(String name, Locale locale, ClassLoader loader) {
    boolean isHadoops =
        name.startsWith("org.apache.hadoop.mapreduce.") && loader instanceof JobClassLoader;
    return ResourceBundle.getBundle(
        name, locale, isHadoops ? ClassLoader.getSystemClassLoader() : loader);
  }

  /** Looking up the machine's own name can take seconds on a laptop, or fail. */
  @Redirect(in = "mapreduce.JobSubmitter", optional = true)
  public static InetAddress getLocalHost() {
    return InetAddress.getLoopbackAddress();
  }
}
