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

/** Skips setup work that Hadoop only needs on a cluster. */
@Hooks(Layer.SPEED)
public final class Shortcuts {
  private static volatile boolean loggedIn;

  private Shortcuts() {}

  /**
   * Skips starting the metrics system, which would start JMX and a timer. Metrics are still
   * counted.
   */
  @Around(in = "metrics2.impl.MetricsSystemImpl", optional = true)
  public static MetricsSystem init(MethodHandle stock, MetricsSystem metrics, String prefix) {
    return metrics;
  }

  /**
   * Supplies an empty shuffle key. A local shuffle only reads files, and generating a key would
   * load the JDK's cryptography classes.
   */
  @Redirect(in = "mapreduce.JobSubmitter", optional = true)
  public static byte[] getShuffleSecretKey(Object credentials) {
    return new byte[0];
  }

  /**
   * Logs in as the current user without starting JAAS, unless a Hadoop variable or property names
   * another user or a token.
   */
  @Around(in = "security.UserGroupInformation", optional = true)
  public static UserGroupInformation getLoginUser(MethodHandle stock) throws Throwable {
    // Only take this shortcut before the first driver runs in this JVM, because a driver may
    // configure the login itself.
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

  /**
   * Loads the display names of Hadoop's counters through the system class loader, so that they are
   * cached once rather than searched for in each job's class loader.
   */
  @Redirect(in = "mapreduce.util.ResourceBundles", optional = true)
  public static ResourceBundle getBundle(String name, Locale locale, ClassLoader loader) {
    boolean isHadoops =
        name.startsWith("org.apache.hadoop.mapreduce.") && loader instanceof JobClassLoader;
    return ResourceBundle.getBundle(
        name, locale, isHadoops ? ClassLoader.getSystemClassLoader() : loader);
  }

  /**
   * Uses the loopback address, because looking up the machine's own name can take seconds on a
   * laptop, or fail.
   */
  @Redirect(in = "mapreduce.JobSubmitter", optional = true)
  public static InetAddress getLocalHost() {
    return InetAddress.getLoopbackAddress();
  }
}
