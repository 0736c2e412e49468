package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.goal.Settings;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.plan.Overrides;
import dev.partwise.protocol.FailureGroup;
import java.util.Map;
import java.util.TreeMap;

/**
 * Supports {@code hadoop.failure}, which names one of the groups of failures that {@code
 * hadoop:profile} prints. The tasks skip the records of all other groups, so the job fails on the
 * chosen group, and shrinking keeps that failure as it would keep any other.
 */
public final class ChosenFailure {
  private ChosenFailure() {}

  /** Returns the settings with the property that makes the tasks skip all other failures. */
  public static Settings applyTo(Settings settings, String name) {
    Overrides given = settings.overrides();
    Map<String, String> properties = new TreeMap<>(given.properties());
    properties.put(FailureGroup.CHOSEN, name.strip());
    Overrides overrides =
        new Overrides(
            given.selection(),
            given.input(),
            given.output(),
            given.mainClass(),
            given.args(),
            properties,
            given.mode());
    return new Settings(
        overrides,
        settings.jvm(),
        settings.failOnWarning(),
        settings.testFailureIgnore(),
        settings.verbose());
  }

  /** Throws if a failure was chosen, and the run on the whole input did not end with it. */
  static void requireIn(Verdict whole) {
    String name = whole.plan().properties().get(FailureGroup.CHOSEN);
    if (name != null
        && whole.outcome().errors().stream().map(FailureGroup::nameOf).noneMatch(name::equals)) {
      throw new ConfigurationException(
          "No record of this input makes the job fail with \""
              + name
              + "\". Run hadoop:profile again, and use one of the commands that it prints.");
    }
  }
}
