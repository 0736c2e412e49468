package dev.partwise.check.rule;

import dev.partwise.job.CounterRule;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation.CounterEnum;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.wording.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Checks the name in a {@code <counter>} rule when no job has set that counter. It tries to tell a
 * misspelt name from a counter that was simply never incremented.
 */
public record CounterName(CounterRule rule, Outcome outcome) {

  /** The id of the warning, which may be listed in {@code <allow>}. */
  public static final String ID = "counter-name";

  /**
   * Whether the counter name in a {@code <counter>} rule refers to the counter with this group and
   * name. The rule may omit the group.
   */
  static boolean matches(String given, String group, String name) {
    String suffix = ":" + name;
    return given.equals(name)
        || (given.endsWith(suffix)
            && namesGroup(given.substring(0, given.length() - suffix.length()), group));
  }

  /**
   * Returns a finding if the name looks misspelt: its enum has no such constant, or a counter with
   * a similar name exists.
   */
  Optional<Finding> doubt() {
    if (known().anyMatch(counter -> matches(rule.name(), counter.group(), counter.name()))) {
      return Optional.empty();
    }
    List<CounterEnum> enums =
        outcome.observations(CounterEnum.class).stream()
            .filter(type -> namesGroup(rule.group(), type.name()))
            .toList();
    if (!enums.isEmpty()
        && known()
            .noneMatch(
                counter -> counter.group().equals(rule.group()) && !isEnum(counter.group()))) {
      CounterEnum type = enums.get(0);
      return Optional.of(
          Finding.failure(
              "counter",
              "The counter "
                  + rule.name()
                  + " cannot exist: the enum "
                  + type.name()
                  + " has no such constant.",
              List.of(),
              Spelling.advice(rule.counterName(), type.constants())));
    }
    return suggestion()
        .map(
            fix ->
                Finding.warning(
                    ID,
                    "The counter "
                        + rule.name()
                        + " was never set, so it counts as 0 and the rule passes. However, a counter with a similar name exists.",
                    List.of(),
                    fix));
  }

  Optional<String> suggestion() {
    Map<String, String> groups = new TreeMap<>();
    known()
        .filter(counter -> !matches(rule.name(), counter.group(), counter.name()))
        .forEach(counter -> groups.put(counter.name(), counter.group()));
    return Spelling.near(rule.counterName(), groups.keySet()).stream()
        .findFirst()
        .map(near -> "Did you mean " + groups.get(near) + ":" + near + "?");
  }

  /**
   * Returns the counters of all submitted jobs. Also returns a counter with the value 0 for each
   * constant of the counter enums that were found during the run.
   */
  private Stream<SubmittedJob.Counter> known() {
    return Stream.concat(
        outcome.observations(CounterEnum.class).stream()
            .flatMap(
                type ->
                    type.constants().stream()
                        .map(name -> new SubmittedJob.Counter(type.name(), name, 0))),
        outcome.jobs().stream().flatMap(job -> job.counters().stream()));
  }

  private boolean isEnum(String group) {
    return outcome.observations(CounterEnum.class).stream()
        .anyMatch(type -> type.name().equals(group));
  }

  /**
   * Whether the group name in a rule, {@code given}, refers to this counter group. The rule may
   * omit the package, or the outer class of a nested enum.
   */
  private static boolean namesGroup(String given, String group) {
    return ("." + group.replace('$', '.')).endsWith("." + given.replace('$', '.'));
  }
}
