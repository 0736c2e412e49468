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
 * Gives an attempt the default time zone and locale that a JVM of its own would start with. A JVM
 * has only one of each, so the driver's come back when the last running attempt has ended.
 */
final class TaskDefaults {
  private static final String ZONE = JvmDefaults.ZONE;

  private final RunConditions conditions;
  private final JvmDefaults atTheStart;
  private JvmDefaults drivers;
  private int attempts;

  /** Takes the defaults as they are before the driver starts. */
  TaskDefaults(RunConditions conditions) {
    this.conditions = conditions;
    boolean isOpen = System.getProperty(ZONE, "").isEmpty();
    this.atTheStart = JvmDefaults.now();
    this.drivers = atTheStart;
    // A JVM settles its zone when it is first asked, so a driver may still set the property.
    if (isOpen) {
      TimeZone.setDefault(null);
      System.clearProperty(ZONE);
    }
  }

  /** Returns null if the attempt keeps whatever the JVM has. */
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
          "the job gives its tasks another time zone or locale than its driver has. In a plain run, a static formatter keeps that of the driver, and on a cluster it does not. Create it in the task.";
      RunContext.report(new Clue.Cause(Condition.ISOLATION, text, text));
    }
    own.use();
    return this::end;
  }

  /** Returns the defaults of a JVM that is started with these system properties. */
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
            "the driver calls %s.setDefault, which does not reach the JVM of a task. Put %s in %s, or name it where it is used."
                .formatted(
                    type,
                    option,
                    task.isMap() ? MRJobConfig.MAP_JAVA_OPTS : MRJobConfig.REDUCE_JAVA_OPTS)));
  }
}
