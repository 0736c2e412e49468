package dev.partwise.record;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.Verdict;
import dev.partwise.check.expected.ExpectedFolder;
import dev.partwise.check.expected.Pairing;
import dev.partwise.check.expected.SideBySide;
import dev.partwise.model.JobPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Records a job's output. Files that match already stay as they are, so git shows real changes. */
public final class Recorder {
  private Recorder() {}

  /** Records nothing, and says why, unless the job ran well on its sample. */
  public static Changes record(Verdict verdict) throws IOException {
    JobPlan plan = verdict.plan();
    if (verdict.failed()) {
      return Changes.skipped("the job failed");
    }
    if (plan.expect().failure() != null) {
      return Changes.skipped("a job that must fail has no output");
    }
    if (!plan.onSample()) {
      return Changes.skipped("the job did not run on its sample");
    }
    ExpectedFolder folder = new ExpectedFolder(plan.expectedFolder());
    FolderSwap swap = new FolderSwap(folder);
    swap.recover();

    SortedMap<String, Path> before = folder.list();
    SortedMap<String, Path> after = new TreeMap<>(before);
    List<String> added = new ArrayList<>();
    List<String> changed = new ArrayList<>();
    List<String> removed = new ArrayList<>();
    for (Pairing pairing : new SideBySide(plan, folder, verdict.output()).pairings()) {
      String name = pairing.storedName();
      if (pairing.actual() == null && !pairing.same()) {
        after.remove(name);
        removed.add(name);
      } else if (pairing.actual() != null && !pairing.same()) {
        Path content = requireNonNull(pairing.actual().text(), name).path();
        Path old = after.put(name, content);
        if (pairing.encodedName() != null) {
          after.remove(pairing.encodedName());
          removed.add(pairing.encodedName());
        }
        if (old == null) {
          added.add(name);
        } else if (Files.mismatch(old, content) >= 0) {
          changed.add(name);
        }
      }
    }
    if (after.isEmpty()) {
      added.add(ExpectedFolder.PLACEHOLDER);
    } else if (!added.isEmpty() && holdsOnlyThePlaceholder(before, verdict)) {
      after.remove(ExpectedFolder.PLACEHOLDER);
      removed.add(ExpectedFolder.PLACEHOLDER);
    }
    Changes changes = new Changes(added, changed, removed, null);
    if (!changes.isEmpty()) {
      swap.replaceWith(after);
    }
    return changes;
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
