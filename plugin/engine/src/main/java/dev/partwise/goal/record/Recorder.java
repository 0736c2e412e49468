package dev.partwise.goal.record;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.Unchecked;
import dev.partwise.check.Verdict;
import dev.partwise.check.compare.ExpectedFolder;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.Pairing;
import dev.partwise.check.compare.RecordTypesFile;
import dev.partwise.check.compare.lines.KeyChanges;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Detail;
import dev.partwise.report.RecordedChanges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Copies a job's output into its {@code expected/} folder. Files that already match are left
 * untouched, so that git shows only real changes.
 */
public final class Recorder {
  private Recorder() {}

  /**
   * Saves a job's output in {@code expected/}, and returns what changed. If the job failed or did
   * not run on its usual test input, saves nothing and returns the reason.
   */
  public static RecordedChanges record(Verdict verdict) throws IOException {
    JobPlan plan = verdict.plan();
    if (verdict.failed()) {
      return RecordedChanges.skipped("the job failed");
    }
    if (plan.expect().failure() != null) {
      return RecordedChanges.skipped("the job is expected to fail, so it has no output");
    }
    if (!plan.onSample()) {
      return RecordedChanges.skipped("the job did not run on its sample");
    }
    if (verdict.output().stream().allMatch(ScannedFile::isEmpty)
        && Unchecked.recordsElsewhere(verdict.outcome()).isPresent()) {
      return RecordedChanges.skipped(
          "the job writes its records somewhere other than its output folder");
    }
    ExpectedFolder folder = new ExpectedFolder(plan.expectedFolder());
    FolderSwap swap = new FolderSwap(folder);
    swap.recover();

    SortedMap<String, Path> before = folder.list();
    SortedMap<String, Path> after = new TreeMap<>(before);

    Map<String, List<String>> forms = new HashMap<>();
    OutputComparison sides = OutputComparison.withExpected(plan, folder, verdict.output());
    for (Pairing pairing : sides.pairings()) {
      String name = pairing.storedName();
      if (pairing.same() && !pairing.byLinesAlone()) {
        // List the file's record types in _partwise.txt, unless expected/ holds the binary file
        // itself. A binary file such as a SequenceFile declares its own types.
        if (pairing.encodedName() == null && pairing.expected() != null) {
          forms.put(name, pairing.form());
        }
      } else if (pairing.actual() == null) {
        after.remove(name);
      } else {
        after.put(name, requireNonNull(pairing.actual().text(), name).path());
        forms.put(name, pairing.actual().form());
        if (pairing.encodedName() != null) {
          after.remove(pairing.encodedName());
        }
      }
    }
    Path stored = after.remove(RecordTypesFile.NAME);
    Optional<String> text = RecordTypesFile.textFor(forms);
    if (text.isPresent()) {
      boolean holds =
          stored != null && RecordTypesFile.textFor(RecordTypesFile.read(stored)).equals(text);
      after.put(
          RecordTypesFile.NAME,
          holds
              ? stored
              : Files.writeString(
                  Files.createDirectories(plan.folder()).resolve(".forms"), text.get()));
    }
    if (after.size() > 1 && holdsOnlyThePlaceholder(before, verdict)) {
      after.remove(ExpectedFolder.PLACEHOLDER);
    }
    RecordedChanges changes =
        changes(
            before,
            after,
            folder.holdsRecords() && sides.differ() ? differences(sides) : List.of());
    if (!changes.isEmpty()) {
      swap.replaceWith(after);
    }
    return changes;
  }

  private static List<Detail> differences(OutputComparison sides) throws IOException {
    if (sides.keyChanges().filter(KeyChanges::none).isEmpty()) {
      return sides.differences().details();
    }
    return List.of(
        new Detail.Text(
            sides.differences().onlyInOrder()
                ? "the same records, in another order"
                : "the same records, in other files"));
  }

  private static RecordedChanges changes(
      Map<String, Path> before, Map<String, Path> after, List<Detail> differences)
      throws IOException {
    List<String> added =
        new ArrayList<>(after.isEmpty() ? List.of(ExpectedFolder.PLACEHOLDER) : after.keySet());
    added.removeAll(before.keySet());
    List<String> changed = new ArrayList<>();
    for (Map.Entry<String, Path> file : after.entrySet()) {
      Path old = before.get(file.getKey());
      if (old != null && Files.mismatch(old, file.getValue()) >= 0) {
        changed.add(file.getKey());
      }
    }
    List<String> removed =
        before.keySet().stream().filter(name -> !after.containsKey(name)).toList();
    return new RecordedChanges(added, changed, removed, differences, null);
  }

  private static boolean holdsOnlyThePlaceholder(Map<String, Path> files, Verdict verdict)
      throws IOException {
    Path placeholder = files.get(ExpectedFolder.PLACEHOLDER);
    return files.size() == 1
        && placeholder != null
        && Files.size(placeholder) == 0
        && verdict.files().stream().noneMatch(row -> row.name().equals(ExpectedFolder.PLACEHOLDER));
  }
}
