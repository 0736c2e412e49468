package dev.partwise.worker.driver;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunConditions;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Moves the JVM to a time zone at one end of the map, for as long as a driver runs. */
final class FarTimeZone implements AutoCloseable {
  private static final String PROPERTY = "user.timezone";

  private final TimeZone before = TimeZone.getDefault();

  private FarTimeZone() {}

  /** Returns null unless the run's conditions ask for it. */
  static @Nullable FarTimeZone of(RunConditions conditions) {
    if (!conditions.has(Condition.ENVIRONMENT)) {
      return null;
    }
    FarTimeZone moved = new FarTimeZone();
    use(TimeZone.getTimeZone(conditions.timeZone()));
    return moved;
  }

  @Override
  public void close() {
    use(before);
  }

  /** Joda-Time reads the property. */
  private static void use(TimeZone zone) {
    TimeZone.setDefault(zone);
    System.setProperty(PROPERTY, zone.getID());
  }
}
