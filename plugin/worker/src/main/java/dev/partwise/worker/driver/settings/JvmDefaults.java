package dev.partwise.worker.driver.settings;

import java.io.Closeable;
import java.util.Locale;
import java.util.TimeZone;

/**
 * The JVM-wide default time zone and locale.
 *
 * @param zoneProperty the value of {@link #ZONE}, from which Joda-Time reads the zone
 */
public record JvmDefaults(
    TimeZone zone, String zoneProperty, Locale locale, Locale forFormats, Locale forDisplay) {
  public static final String ZONE = "user.timezone";

  public static JvmDefaults now() {
    TimeZone zone = TimeZone.getDefault();
    return new JvmDefaults(
        zone,
        System.getProperty(ZONE, zone.getID()),
        Locale.getDefault(),
        Locale.getDefault(Locale.Category.FORMAT),
        Locale.getDefault(Locale.Category.DISPLAY));
  }

  public JvmDefaults inZone(String id) {
    return new JvmDefaults(TimeZone.getTimeZone(id), id, locale, forFormats, forDisplay);
  }

  public JvmDefaults inLocale(Locale other) {
    return new JvmDefaults(zone, zoneProperty, other, other, other);
  }

  /** Sets this time zone and locale as the JVM's defaults. */
  public void use() {
    TimeZone.setDefault(zone);
    System.setProperty(ZONE, zoneProperty);
    Locale.setDefault(locale);
    Locale.setDefault(Locale.Category.FORMAT, forFormats);
    Locale.setDefault(Locale.Category.DISPLAY, forDisplay);
  }

  /**
   * Sets this time zone and locale as the JVM's defaults. Closing the result restores the previous
   * defaults.
   */
  public Closeable useForAWhile() {
    JvmDefaults before = now();
    use();
    return before::use;
  }
}
