package dev.partwise.worker.driver;

import dev.partwise.protocol.Observation;
import dev.partwise.worker.driver.classloading.JobClassLoader;
import java.io.IOException;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * What a job with a JVM of its own may have changed in it, and has to find as it was when it runs
 * there again. Other changes last, which is why such a run is {@link Observation.Provisional}.
 */
public final class JvmState {
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final Locale forFormats = Locale.getDefault(Locale.Category.FORMAT);
  private final Locale forDisplay = Locale.getDefault(Locale.Category.DISPLAY);
  private boolean used;
  private @Nullable JobClassLoader lastLoader;

  /** Undoes the last run's changes, and returns whether there was such a run. */
  boolean reset() throws IOException {
    boolean wasUsed = used;
    used = true;
    if (wasUsed) {
      System.setProperties((Properties) properties.clone());
      // The JVM then takes the zone from its properties again.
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

  /** Keeps a run's classes until the next run, since shutdown hooks need them if there is none. */
  void keep(@Nullable JobClassLoader loader) {
    lastLoader = loader;
  }
}
