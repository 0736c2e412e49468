package dev.partwise.goal.rehearse;

import dev.partwise.check.ConditionResult;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.wording.Spelling;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The simulated cluster conditions and the random seed that the user chose for {@code
 * hadoop:rehearse}.
 *
 * @param options returns the command-line options that select a job with the current settings; null
 *     if no command can repeat the run
 */
public record RehearsalOptions(
    Set<Condition> chosen, long seed, @Nullable Function<JobPlan, String> options) {
  /**
   * Returns the cluster conditions that the user chose, plus {@code isolation}. That condition
   * gives each task its own static fields, and is always tested.
   */
  Set<Condition> withIsolation() {
    Set<Condition> conditions = EnumSet.of(Condition.ISOLATION);
    conditions.addAll(chosen);
    return conditions;
  }

  /**
   * Returns the row names for the table of results: the id of each cluster condition to test. If
   * there are more than two conditions, a row named {@code together} is added for their combined
   * run.
   */
  List<String> names() {
    List<String> names = new ArrayList<>(withIsolation().stream().map(Condition::id).toList());
    if (names.size() > 2) {
      names.add(ConditionResult.TOGETHER);
    }
    return names;
  }

  /**
   * Returns the settings for a run under one condition, in which each task loads its own copy of
   * the classes.
   */
  RunConditions isolated(Condition condition) {
    return conditions(List.of(condition), true, false);
  }

  /**
   * Returns the settings for a run under one condition, in which the tasks share the driver's
   * classes.
   */
  RunConditions sharingClasses(Condition condition) {
    return conditions(List.of(condition), false, false);
  }

  RunConditions conditions(List<Condition> applied, boolean isolated, boolean opposite) {
    // A run in which each task loads its own classes normally gets a temporary jar. The
    // packaged condition does not need that jar, because it uses the project's real jar.
    boolean packaged = applied.contains(Condition.PACKAGED);
    Set<Condition> all =
        isolated && !packaged ? EnumSet.of(Condition.ISOLATION) : EnumSet.noneOf(Condition.class);
    all.addAll(applied);
    return new RunConditions(
        all, seed, packaged ? !isolated : opposite, RunConditions.Recording.NOTHING);
  }

  @Nullable String command(JobPlan plan, List<Condition> culprits) {
    if (options == null) {
      return null;
    }
    return (culprits.contains(Condition.PACKAGED) ? "mvn package -DskipTests" : "mvn")
        + " hadoop:rehearse "
        + options.apply(plan)
        + " -Dhadoop.conditions="
        + ConditionText.ids(culprits, ",")
        + " -Dhadoop.seed="
        + seed;
  }

  /** Parses the value of {@code hadoop.conditions}. Returns all conditions if the value is null. */
  public static Set<Condition> parseConditions(@Nullable String text) {
    if (text == null) {
      return EnumSet.allOf(Condition.class);
    }
    Set<Condition> chosen = EnumSet.noneOf(Condition.class);
    for (String word : text.split("[,+]", -1)) {
      String id = word.strip().toLowerCase(Locale.ROOT);
      if (!Condition.ids().contains(id)) {
        throw new ConfigurationException(
            "hadoop.conditions has the unknown condition \""
                + id
                + "\". "
                + Spelling.advice(id, Condition.ids()));
      }
      chosen.add(Condition.valueOf(id.toUpperCase(Locale.ROOT).replace('-', '_')));
    }
    return chosen;
  }
}
