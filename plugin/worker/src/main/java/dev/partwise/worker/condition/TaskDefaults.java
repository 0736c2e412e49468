package dev.partwise.worker.condition;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.driver.settings.JvmDefaults;
import dev.partwise.worker.driver.settings.TaskJvm;
import dev.partwise.worker.hook.RunContext;
import java.io.Closeable;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * Gives a task attempt the default time zone and locale that its own JVM would start with. These
 * defaults are global to the JVM, so the driver's are only restored when the last running attempt
 * has ended.
 */
final class TaskDefaults {
  private static final String ZONE = JvmDefaults.ZONE;

  private final RunConditions conditions;
  private final JvmDefaults atTheStart;
  private JvmDefaults drivers;
  private int attempts;

  /** Remembers the JVM's default time zone and locale. Call this before the driver starts. */
  TaskDefaults(RunConditions conditions) {
    this.conditions = conditions;
    boolean isOpen = System.getProperty(ZONE, "").isEmpty();
    this.atTheStart = JvmDefaults.now();
    this.drivers = atTheStart;
    // Reading the default time zone made the JVM cache it. Clear the cached zone, so that
    // the driver can still set user.timezone as it could in a new JVM.
    if (isOpen) {
      TimeZone.setDefault(null);
      System.clearProperty(ZONE);
    }
  }

  /**
   * Sets the JVM's default time zone and locale for one task attempt, and returns something to
   * close when the attempt ends. Returns null if the attempt keeps the current zone and locale.
   */
  synchronized @Nullable Closeable begin(TaskJvm task) {
    Map<String, String> options = new HashMap<>(task.properties());
    task.variable("TZ").ifPresent(zone -> options.putIfAbsent(ZONE, zone.replaceFirst("^:", "")));
    boolean startsAnew =
        conditions.has(Condition.CONTAINER) || conditions.has(Condition.ENVIRONMENT);
    if (!startsAnew
        && Stream.of(ZONE, "user.language", "user.country", "user.region")
            .noneMatch(options::containsKey)) {
      return null;
    }
    if (attempts++ == 0) {
      drivers = JvmDefaults.now();
    }
    JvmDefaults own = with(options, startsAnew ? atTheStart : drivers);
    JvmDefaults inAPlainRun = with(options, drivers);
    if (!own.zone().hasSameRules(inAPlainRun.zone())) {
      note("TimeZone", "-Duser.timezone=" + inAPlainRun.zone().getID(), task);
    }
    if (!own.locale().equals(inAPlainRun.locale())
        || !own.forFormats().equals(inAPlainRun.forFormats())) {
      note("Locale", "-Duser.language=" + inAPlainRun.forFormats().getLanguage(), task);
    }
    if (conditions.has(Condition.ISOLATION) && !inAPlainRun.equals(drivers)) {
      String text =
          "the job's tasks have a different time zone or locale than its driver. In local mode, a formatter in a static field keeps the driver's zone and locale, but on a cluster it gets the task's. Create the formatter in the task's setup().";
      RunContext.report(new Clue.Cause(Condition.ISOLATION, text, text));
    }
    own.use();
    return this::end;
  }

  /**
   * Returns the default time zone and locale of a JVM that is started with these system properties.
   */
  private static JvmDefaults with(Map<String, String> options, JvmDefaults otherwise) {
    String zone = options.get(ZONE);
    String language = options.get("user.language");
    String country = options.getOrDefault("user.region", options.get("user.country"));
    JvmDefaults zoned = zone == null ? otherwise : otherwise.inZone(zone);
    return language == null && country == null
        ? zoned
        : zoned.inLocale(
            Locale.forLanguageTag(
                requireNonNullElse(language, otherwise.locale().getLanguage())
                    + "-"
                    + requireNonNullElse(country, otherwise.locale().getCountry())));
  }

  private synchronized void end() {
    if (--attempts == 0) {
      drivers.use();
    }
  }

  private static void note(String type, String option, TaskJvm task) {
    RunContext.report(
        new Clue.Cause(
            Condition.CONTAINER,
            type + ".setDefault",
            "the driver calls %s.setDefault, which has no effect on the JVMs of the tasks. Put %s in %s, or pass the value explicitly to the code that needs it."
                .formatted(
                    type,
                    option,
                    task.isMap() ? MRJobConfig.MAP_JAVA_OPTS : MRJobConfig.REDUCE_JAVA_OPTS)));
  }
}
