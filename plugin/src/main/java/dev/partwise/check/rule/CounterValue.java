package dev.partwise.check.rule;

import dev.partwise.check.Finding;
import dev.partwise.job.CounterRule;
import dev.partwise.job.Spelling;
import dev.partwise.job.SubmittedJob;
import dev.partwise.job.SubmittedJob.Counter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** {@code <counter>}: a counter's value is in range. */
final class CounterValue {
  private CounterValue() {}

  static void check(CounterRule rule, List<SubmittedJob> jobs, List<Finding> findings) {
    boolean jobFound = rule.job() == null;
    Set<String> matched = new TreeSet<>();
    long sum = 0;
    for (SubmittedJob job : jobs) {
      if (rule.job() == null || rule.job().equals(job.name())) {
        jobFound = true;
        for (Counter counter : job.counters()) {
          if (names(rule.name(), counter)) {
            matched.add(counter.group() + ":" + counter.name());
            sum += counter.value();
          }
        }
      }
    }
    String subject = "The counter " + rule.name() + (rule.job() == null ? "" : " of " + rule.job());
    if (!jobFound) {
      List<String> known = jobs.stream().map(SubmittedJob::name).distinct().limit(10).toList();
      String what = subject + " cannot be read: the driver submitted no job of that name.";
      findings.add(Finding.failure("counter", what, known, "Put one of these names in <job>."));
    } else if (matched.size() > 1) {
      String fix = "Put one of these in <name>.";
      findings.add(
          Finding.failure(
              "counter", subject + " is in several groups.", List.copyOf(matched), fix));
    } else if (!rule.value().contains(sum)) {
      // Hadoop creates a counter when it is first used, so one that is absent counts as 0.
      String value = matched.isEmpty() ? " was never set" : " is " + sum;
      String what = subject + value + ", but must be " + rule.value() + ".";
      String fix = matched.isEmpty() ? nearName(rule, jobs) : null;
      findings.add(Finding.failure("counter", what, List.of(), fix));
    }
  }

  /** The group may be cut short at a dot or, for a nested enum, at the dollar sign. */
  private static boolean names(String name, Counter counter) {
    if (!name.endsWith(counter.name())) {
      return false;
    }
    String full = "." + counter.group() + ":" + counter.name();
    return name.equals(counter.name())
        || (name.endsWith(":" + counter.name())
            && full.replace('$', '.').endsWith("." + name.replace('$', '.')));
  }

  private static @Nullable String nearName(CounterRule rule, List<SubmittedJob> jobs) {
    Map<String, String> groups = new TreeMap<>();
    jobs.forEach(job -> job.counters().forEach(c -> groups.put(c.name(), c.group())));
    String name = rule.name().substring(rule.name().lastIndexOf(':') + 1);
    return Spelling.near(name, groups.keySet()).stream()
        .findFirst()
        .map(near -> "Did you mean " + groups.get(near) + ":" + near + "?")
        .orElse(null);
  }
}
