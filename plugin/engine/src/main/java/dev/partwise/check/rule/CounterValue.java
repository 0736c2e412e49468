package dev.partwise.check.rule;

import dev.partwise.job.CounterRule;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.SubmittedJob.Counter;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Checks a {@code <counter>} rule: the counter's value must be in the given range. */
final class CounterValue {
  private CounterValue() {}

  static void check(CounterRule rule, Outcome outcome, List<Finding> findings) {
    List<SubmittedJob> jobs = outcome.jobs();
    boolean jobFound = rule.job() == null;
    Set<String> matched = new TreeSet<>();
    long sum = 0;
    for (SubmittedJob job : jobs) {
      if (rule.job() == null || rule.job().equals(job.name())) {
        jobFound = true;
        for (Counter counter : job.counters()) {
          if (CounterName.matches(rule.name(), counter.group(), counter.name())) {
            matched.add(counter.group() + ":" + counter.name());
            sum += counter.value();
          }
        }
      }
    }
    String subject = "The counter " + rule.name() + (rule.job() == null ? "" : " of " + rule.job());
    if (!jobFound) {
      List<String> known = jobs.stream().map(SubmittedJob::name).distinct().limit(10).toList();
      String what = subject + " cannot be read: the driver submitted no job with that name.";
      findings.add(
          Finding.failure(
              "counter",
              what,
              Detail.texts(known),
              "Put one of these job names in the counter's <job>."));
    } else if (matched.size() > 1) {
      String fix = "Put one of these full names in the counter's <name>.";
      findings.add(
          Finding.failure(
              "counter",
              subject + " exists in several groups.",
              Detail.texts(List.copyOf(matched)),
              fix));
    } else if (!rule.value().contains(sum)) {
      // Hadoop creates a counter when it is first used, so a missing counter counts as 0.
      String value = matched.isEmpty() ? " was never set" : " is " + sum;
      String what = subject + value + ", but must be " + rule.value() + ".";
      String fix =
          matched.isEmpty() ? new CounterName(rule, outcome).suggestion().orElse(null) : null;
      findings.add(Finding.failure("counter", what, List.of(), fix));
    } else if (matched.isEmpty()) {
      new CounterName(rule, outcome).doubt().ifPresent(findings::add);
    }
  }
}
