package dev.partwise.worker.condition;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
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
  private static final String ZONE = "user.timezone";

  private final AppliedConditions rehearsal;
  private final Defaults atTheStart;
  private Defaults drivers;
  private int attempts;

  /** Joda-Time reads the zone from its system property. */
  private record Defaults(TimeZone zone, String zoneProperty, Locale locale, Locale forFormats) {
    static Defaults now() {
      return new Defaults(
          TimeZone.getDefault(),
          System.getProperty(ZONE, ""),
          Locale.getDefault(),
          Locale.getDefault(Locale.Category.FORMAT));
    }

    Defaults with(Map<String, String> options) {
      String id = options.get(ZONE);
      String language = options.get("user.language");
      String country = options.getOrDefault("user.region", options.get("user.country"));
      Locale chosen =
          language == null && country == null
              ? null
              : Locale.forLanguageTag(
                  requireNonNullElse(language, locale.getLanguage())
                      + "-"
                      + requireNonNullElse(country, locale.getCountry()));
      return new Defaults(
          id == null ? zone : TimeZone.getTimeZone(id),
          requireNonNullElse(id, zoneProperty),
          requireNonNullElse(chosen, locale),
          requireNonNullElse(chosen, forFormats));
    }

    void use() {
      TimeZone.setDefault(zone);
      System.setProperty(ZONE, zoneProperty);
      Locale.setDefault(locale);
      Locale.setDefault(Locale.Category.FORMAT, forFormats);
    }
  }

  /** Takes the defaults as they are before the driver starts. */
  TaskDefaults(AppliedConditions rehearsal) {
    this.rehearsal = rehearsal;
    boolean isOpen = System.getProperty(ZONE, "").isEmpty();
    this.atTheStart = Defaults.now();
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
    boolean startsAnew = rehearsal.has(Condition.CONTAINER) || rehearsal.has(Condition.ENVIRONMENT);
    if (!startsAnew
        && Stream.of(ZONE, "user.language", "user.country", "user.region")
            .noneMatch(options::containsKey)) {
      return null;
    }
    if (attempts++ == 0) {
      drivers = Defaults.now();
    }
    Defaults own = (startsAnew ? atTheStart : drivers).with(options);
    Defaults inAPlainRun = drivers.with(options);
    if (!own.zone().hasSameRules(inAPlainRun.zone())) {
      note("TimeZone", "-Duser.timezone=" + inAPlainRun.zone().getID(), task);
    }
    if (!own.locale().equals(inAPlainRun.locale())
        || !own.forFormats().equals(inAPlainRun.forFormats())) {
      note("Locale", "-Duser.language=" + inAPlainRun.forFormats().getLanguage(), task);
    }
    if (rehearsal.has(Condition.ISOLATION) && !inAPlainRun.equals(drivers)) {
      String text =
          "the job gives its tasks another time zone or locale than its driver has. In a plain run, a static formatter keeps that of the driver, and on a cluster it does not. Create it in the task.";
      RunContext.report(new Clue.Cause(Condition.ISOLATION, text, text));
    }
    own.use();
    return this::end;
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
