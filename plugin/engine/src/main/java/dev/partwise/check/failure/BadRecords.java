package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.FailureGroup;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reports the records on which {@code map} or {@code reduce} threw an exception during {@code
 * hadoop:profile}. That goal skips such records instead of failing the task.
 */
@Detects(id = BadRecords.ID, rank = Detects.CRASH - 1, localOnly = false)
public final class BadRecords implements Fault {
  public static final String ID = "bad-records";

  BadRecords() {}

  @Override
  public List<Finding> find(ExaminedRun run) {
    return describe(run.outcome(), group -> Optional.empty());
  }

  @Override
  public boolean caused(Thrown thrown) {
    return thrown.root().message().equals(FailureGroup.NOT_COMMITTED);
  }

  /**
   * Returns one finding for each job that skipped records.
   *
   * @param shrinkCommand returns the {@code hadoop:shrink} command, if any, that makes a test case
   *     from a group of failures. A group has the same exception at the same line of code.
   */
  public static List<Finding> describe(
      Outcome outcome, Function<FailureGroup, Optional<String>> shrinkCommand) {
    List<Finding> findings = new ArrayList<>();
    for (JobProfile profile : outcome.observations(JobProfile.class)) {
      List<Detail> details = new ArrayList<>();
      for (FailureGroup group : profile.failures()) {
        details.add(sectionOf(group, outcome, shrinkCommand.apply(group)));
      }
      if (profile.otherFailures() > 0) {
        details.add(
            new Detail.Text(
                "and " + Words.count(profile.otherFailures(), "failure") + " in smaller groups"));
      }
      if (!details.isEmpty()) {
        findings.add(
            Finding.failure(
                ID,
                summaryOf(profile, outcome),
                details,
                "Fix the code, or make it count and skip such records. The output of this run is incomplete, so it was not checked or given to another job."));
      }
    }
    return findings;
  }

  private static String summaryOf(JobProfile profile, Outcome outcome) {
    long keys =
        profile.failures().stream()
            .filter(group -> group.step() != FailureGroup.Step.MAPPER)
            .mapToLong(FailureGroup::count)
            .sum();
    long records = profile.failures().stream().mapToLong(FailureGroup::count).sum() - keys;
    List<String> amounts = new ArrayList<>();
    if (records > 0) {
      amounts.add(Words.count(records, "record"));
    }
    if (keys > 0) {
      amounts.add(Words.count(keys, "key"));
    }
    String name =
        profile.job() < outcome.jobs().size() ? outcome.jobs().get(profile.job()).name() : "";
    return (profile.stop() != null || profile.otherFailures() > 0 ? "At least " : "")
        + String.join(" and ", amounts)
        + " would fail the job"
        + (outcome.jobs().size() > 1 && !name.isBlank() ? " \"" + name + "\"." : ".");
  }

  private static Detail sectionOf(FailureGroup group, Outcome outcome, Optional<String> command) {
    List<Detail> details = new ArrayList<>(group.examples());
    if (group.step() == FailureGroup.Step.MAPPER
        && group.examples().stream().anyMatch(example -> example.place().isEmpty())) {
      details.add(
          new Detail.Text(
              "The file and line are not known, because this mapper does not get its records straight from the reader, as in a chain or under MultithreadedMapper."));
    }
    if (!group.thrown().root().message().isEmpty()) {
      details.add(
          new Detail.Text(
              (group.count() == 1 ? "Message: " : "First message: ")
                  + group.thrown().root().message()));
    }
    Stream.ofNullable(new CrashFacts(group.thrown(), outcome).advice())
        .map(Detail.Text::new)
        .forEach(details::add);
    command.map(text -> new Detail.Text("To make a test case: " + text)).ifPresent(details::add);
    String amount =
        switch (group.step()) {
          case MAPPER -> Words.count(group.count(), "record");
          case COMBINER -> Words.count(group.count(), "key") + " in the combiner";
          case REDUCER -> Words.count(group.count(), "key") + " in the reducer";
        };
    return new Detail.Section(amount + ": " + group.name(), details);
  }
}
