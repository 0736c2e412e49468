package dev.partwise.goal.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputDiffers;
import dev.partwise.job.FileRule;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.InputHints;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The job fails with the same finding, exception and line of code, and on the same record. */
record SameFailure(Verdict whole) implements ShrinkCriterion {
  @Override
  public String describe() {
    return "on which the job fails as [" + firstOf(whole).id() + "]";
  }

  @Override
  public InputHints leads() {
    List<Clue.FailedOn> records = whole.outcome().observations(Clue.FailedOn.class);
    List<String> keys = new ArrayList<>();
    records.stream()
        .filter(record -> record.place().isEmpty())
        .forEach(record -> keys.add(keyOf(record)));
    if (records.isEmpty()) {
      keys.addAll(OutputDiffers.keysIn(firstOf(whole).details()).stream().limit(1).toList());
    }
    return new InputHints(records.stream().map(Clue.FailedOn::place).toList(), keys);
  }

  @Override
  public boolean isShownBy(Verdict part) {
    List<String> wanted = signature(whole, firstOf(whole));
    return part.failed()
        && part.findings().stream()
            .anyMatch(
                finding ->
                    signature(part, finding).equals(wanted)
                        && keysOf(finding)
                            .containsAll(keysOf(firstOf(whole)).stream().limit(1).toList()));
  }

  /** Returns the keys of the output lines that a rule has turned down. */
  private static List<String> keysOf(Finding finding) {
    return finding.id().matches("(every|no)-line")
        ? OutputDiffers.keysIn(finding.details())
        : List.of();
  }

  /** Returns what two runs have in common if they fail in the same way. */
  static List<String> signature(Verdict run) {
    return run.failed() ? signature(run, firstOf(run)) : List.of();
  }

  private static List<String> signature(Verdict run, Finding finding) {
    List<String> parts = new ArrayList<>(List.of(finding.id()));
    run.outcome()
        .errors()
        .forEach(error -> parts.add(error.root().type() + " at " + error.userFrame()));
    // Without its neighbours a sound record may fail too, as when a join loses its other side.
    if (!run.outcome().errorText().contains("OutOfMemoryError")) {
      run.outcome()
          .observations(Clue.FailedOn.class)
          .forEach(record -> parts.add(record.place().isEmpty() ? keyOf(record) : record.text()));
    }
    if (run.outcome().end() instanceof DriverEnd.Exited exited) {
      List<String> printed = run.outcome().printed();
      if (exited.status() != 0 && run.outcome().errors().isEmpty() && !printed.isEmpty()) {
        parts.add(printed.get(printed.size() - 1).replaceAll("[\\d.,]+", ""));
      }
      // A driver that gives up on too little input has not failed as it did on all of it.
      parts.add(exited.status() + (run.outcome().jobs().isEmpty() ? " without a job" : ""));
    }
    // Several rules have one id, and the finding names its own.
    for (FileRule rule : run.plan().expect().files()) {
      Stream.of(rule.path(), rule.everyLine(), rule.noLine())
          .filter(Objects::nonNull)
          .map(Object::toString)
          .filter(text -> finding.what().contains(" " + text))
          .forEach(parts::add);
    }
    return parts;
  }

  private static Finding firstOf(Verdict run) {
    return run.findings().stream().filter(Finding::fails).findFirst().orElse(run.findings().get(0));
  }

  private static String keyOf(Clue.FailedOn reducing) {
    return reducing.text().replaceFirst("(?s)^key (.*?)(, value .*)?$", "$1");
  }
}
