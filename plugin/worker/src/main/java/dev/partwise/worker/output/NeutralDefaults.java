package dev.partwise.worker.output;

import java.util.Locale;
import java.util.TimeZone;

/**
 * Gives the JVM one time zone and one locale on every machine, while records are turned into text.
 */
final class NeutralDefaults implements AutoCloseable {
  private static final String ZONE_PROPERTY = "user.timezone";
  private static final TimeZone UTC = TimeZone.getTimeZone("UTC");

  private final TimeZone zone = TimeZone.getDefault();
  private final String zoneName = System.getProperty(ZONE_PROPERTY, zone.getID());
  private final Locale locale = Locale.getDefault();
  private final Locale formats = Locale.getDefault(Locale.Category.FORMAT);
  private final Locale display = Locale.getDefault(Locale.Category.DISPLAY);

  NeutralDefaults() {
    TimeZone.setDefault(UTC);
    // Joda-Time reads the property.
    System.setProperty(ZONE_PROPERTY, UTC.getID());
    Locale.setDefault(Locale.US);
  }

  /** Whether the JVM has these defaults anyway. */
  static boolean areInForce() {
    return TimeZone.getDefault().getID().matches("(Etc/)?UTC")
        && Locale.getDefault(Locale.Category.FORMAT).equals(Locale.US);
  }

  @Override
  public void close() {
    TimeZone.setDefault(zone);
    System.setProperty(ZONE_PROPERTY, zoneName);
    Locale.setDefault(locale);
    Locale.setDefault(Locale.Category.FORMAT, formats);
    Locale.setDefault(Locale.Category.DISPLAY, display);
  }
}
