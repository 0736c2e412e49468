package dev.partwise.goal.shrink;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.check.Verdict;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.InputHints;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The job fails with the same finding, exception and line of code, and on the same record. */
record SameFailure(Verdict whole) implements ShrinkCriterion {
  @Override
  public String describe() {
    return "on which the job fails as [" + firstOf(whole).id() + "]";
  }

  @Override
  public InputHints hints() {
    List<Clue.FailedOn> records = whole.outcome().observations(Clue.FailedOn.class);
    List<String> keys = new ArrayList<>();
    records.stream()
        .filter(record -> record.place().isEmpty())
        .forEach(record -> keys.add(identityOf(record)));
    if (records.isEmpty()) {
      Detail.firstKey(firstOf(whole).details()).ifPresent(keys::add);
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
    return finding.rule() == null ? List.of() : Detail.keysIn(finding.details()).toList();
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
          .forEach(record -> parts.add(identityOf(record)));
    }
    if (run.outcome().end() instanceof DriverEnd.Exited exited) {
      List<String> printed = run.outcome().printed();
      if (exited.status() != 0 && run.outcome().errors().isEmpty() && !printed.isEmpty()) {
        parts.add(printed.get(printed.size() - 1).replaceAll("[\\d.,]+", ""));
      }
      // A driver that gives up on too little input has not failed as it did on all of it.
      parts.add(exited.status() + (run.outcome().jobs().isEmpty() ? " without a job" : ""));
    }
    Stream.ofNullable(finding.rule()).forEach(parts::add);
    return parts;
  }

  private static Finding firstOf(Verdict run) {
    return run.findings().stream().filter(Finding::fails).findFirst().orElse(run.findings().get(0));
  }

  /** A reducer fails on the same record if it has the same key, whichever value it has reached. */
  private static String identityOf(Clue.FailedOn record) {
    return requireNonNullElse(record.key(), record.text());
  }
}
