package dev.partwise.worker.driver;

import dev.partwise.protocol.Observation;
import dev.partwise.worker.driver.classloading.JobClassLoader;
import java.io.IOException;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Restores the system properties, time zone and locale before a job is rerun in the same JVM. Other
 * changes to the JVM are not undone, and may cause false problems in the rerun. Such a problem is
 * therefore only reported if it occurs again in a new JVM; see {@link Observation.Provisional}.
 */
public final class JvmState {
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final Locale forFormats = Locale.getDefault(Locale.Category.FORMAT);
  private final Locale forDisplay = Locale.getDefault(Locale.Category.DISPLAY);
  private boolean used;
  private @Nullable JobClassLoader lastLoader;

  /** Undoes the previous run's changes, and returns whether there was a previous run. */
  boolean reset() throws IOException {
    boolean wasUsed = used;
    used = true;
    if (wasUsed) {
      System.setProperties((Properties) properties.clone());
      // This makes the JVM read the time zone from the system properties again.
      TimeZone.setDefault(null);
      Locale.setDefault(locale);
      Locale.setDefault(Locale.Category.FORMAT, forFormats);
      Locale.setDefault(Locale.Category.DISPLAY, forDisplay);
    }
    if (lastLoader != null) {
      lastLoader.close();
      lastLoader = null;
    }
    return wasUsed;
  }

  /**
   * Keeps a run's class loader open until the next run starts. If the JVM exits instead, its
   * shutdown hooks may still need the classes.
   */
  void keep(@Nullable JobClassLoader loader) {
    lastLoader = loader;
  }
}
