package dev.partwise.check.compare;

import dev.partwise.check.text.TextFile;
import dev.partwise.check.text.Words;
import dev.partwise.job.Leeway;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares groups of files in bounded memory. How files are grouped is the caller's choice. */
public final class Comparison {
  private static final int REMARKS = 5;

  private final Likeness likeness;
  private final boolean ordered;
  private final Path spillFolder;

  public Comparison(Leeway leeway, Path spillFolder) {
    this.likeness = new Likeness(leeway);
    this.ordered = leeway.order() != Leeway.Order.ANY;
    this.spillFolder = spillFolder;
  }

  /**
   * How some groups differ.
   *
   * @param onlyInOrder whether each has the right lines
   * @param lines a few dozen at most, however large the difference
   */
  public record Differences(boolean onlyInOrder, List<String> lines) {}

  public boolean same(Group group) throws IOException {
    if (group.firstDifferentByte() < 0) {
      return true;
    }
    if (group.binary() || group.overlong() || group.lostLastLineFeed() || !group.sameLineCount()) {
      return false;
    }
    return Mismatch.first(group, likeness) == null || (!ordered && sameLines(group, 0, null));
  }

  /** Explains groups that are not the {@link #same}. */
  public Differences explain(List<Group> groups) throws IOException {
    List<List<String>> remarks = new ArrayList<>();
    boolean onlyInOrder = true;
    Diff diff = new Diff(groups, ordered, likeness);
    try (Multisets leftovers = new Multisets(likeness, spillFolder)) {
      for (int origin = 0; origin < groups.size(); origin++) {
        Group group = groups.get(origin);
        boolean byBytes = group.binary() || group.overlong();
        boolean rightLines = !byBytes && sameLines(group, origin, leftovers);
        List<String> remark = byBytes ? remarkOnBytes(group) : remarkOnLines(group, rightLines);
        if (!remark.isEmpty()) {
          remarks.add(remark);
        }
        onlyInOrder &= rightLines && !remark.isEmpty() && !group.lostLastLineFeed();
      }
      leftovers.pair(diff);
    }
    List<String> lines = new ArrayList<>(diff.show());
    remarks.stream().limit(REMARKS).forEach(lines::addAll);
    if (remarks.size() > REMARKS) {
      lines.add("... and the like in " + Words.count(remarks.size() - REMARKS, "more file"));
    }
    return new Differences(onlyInOrder, lines);
  }

  private boolean sameLines(Group group, int origin, @Nullable Multisets rest) throws IOException {
    try (Multisets lines = new Multisets(likeness, spillFolder)) {
      Leftovers leftovers = new Leftovers(rest);
      lines.add(group, origin);
      lines.pair(leftovers);
      return leftovers.none();
    }
  }

  private static List<String> remarkOnBytes(Group group) throws IOException {
    if (group.expected().isEmpty() || group.actual().isEmpty()) {
      return List.of();
    }
    String why = group.binary() ? "is binary" : TextFile.OVERLONG + ", so bytes are compared";
    String position = Words.number(group.firstDifferentByte() + 1);
    return List.of(group.name() + " " + why + ", and first differs at byte " + position + ".");
  }

  /** Returns what a list of missing and new lines does not show. */
  private List<String> remarkOnLines(Group group, boolean rightLines) throws IOException {
    if (group.lostLastLineFeed()) {
      return List.of(group.name() + ": the last line has no line feed.");
    }
    Mismatch mismatch = ordered ? Mismatch.first(group, likeness) : null;
    if (mismatch == null || !(rightLines || mismatch.inLongLines())) {
      return List.of();
    }
    List<String> remark = new ArrayList<>();
    String what =
        rightLines ? ": only the order differs, first at line " : " first differs at line ";
    remark.add(group.name() + what + Words.number(mismatch.number()) + ":");
    remark.addAll(mismatch.show(likeness));
    return remark;
  }
}
