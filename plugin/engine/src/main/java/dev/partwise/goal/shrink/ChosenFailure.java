package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.goal.Settings;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.plan.Overrides;
import dev.partwise.protocol.FailureGroup;
import java.util.Map;
import java.util.TreeMap;

/**
 * Implements the option {@code hadoop.failure}. When records fail in several ways, {@code
 * hadoop:profile} prints a name for each kind of failure, and this option picks one name. The tasks
 * then skip records that fail in any other way, so that shrinking finds an input for the chosen
 * failure.
 */
public final class ChosenFailure {
  private ChosenFailure() {}

  /**
   * Returns the settings with one more property, which makes the tasks skip every failing record
   * unless its failure has this name.
   */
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

  /**
   * Throws an exception if the user chose a failure with {@code hadoop.failure}, but the job did
   * not fail in that way on the whole input.
   */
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
