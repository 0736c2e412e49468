package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.text.TextFile;
import dev.partwise.job.ComparisonOptions;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Compares groups of files line by line, using a bounded amount of memory. The caller decides how
 * the files are grouped.
 */
public final class LineMatcher {
  private static final int REMARKS = 5;
  private static final int FACTS = 8;

  private final LineEquality equality;
  private final boolean ordered;
  private final boolean byKey;
  private final boolean json;
  private final Path spillFolder;
  private long linesWithForgivenValues;

  /**
   * Creates a matcher.
   *
   * @param json whether the records were decoded to JSON, in which case a line's key is its first
   *     JSON field
   */
  public LineMatcher(ComparisonOptions options, Path spillFolder, boolean json) {
    this.json = json;
    this.equality = new LineEquality(options);
    this.ordered =
        options.order() == ComparisonOptions.Order.EXACT
            || options.order() == ComparisonOptions.Order.CONCATENATED;
    this.byKey = options.order() == ComparisonOptions.Order.BY_KEY;
    this.spillFolder = spillFolder;
  }

  /**
   * The differences between the expected and the actual files of a comparison.
   *
   * @param onlyInOrder whether the files have the right lines, and only their order differs
   * @param details the diff, which has a few dozen lines at most, however large the difference
   */
  public record Differences(boolean onlyInOrder, List<Detail> details) {}

  public boolean same(Group group) throws IOException {
    if (!group.unlikeInForm().isEmpty()) {
      return false;
    }
    if (group.firstDifferentByte() < 0) {
      return true;
    }
    if (group.binary() || group.overlong() || group.lostLastLineFeed() || !group.sameLineCount()) {
      return false;
    }
    ForgivenValues forgiven = new ForgivenValues(equality);
    boolean same = Mismatch.first(group, forgiven::compare) == null;
    // The order of lines does not matter here, so try to match them in any order. Lines that
    // have only matched approximately so far may then find an exact match.
    if (!ordered && (!same || forgiven.lines() > 0)) {
      ForgivenValues inAnyOrder = new ForgivenValues(equality);
      if ((!byKey || Mismatch.first(group, this::alikeInKey) == null)
          && sameLines(group, 0, new Leftovers(null, inAnyOrder))) {
        same = true;
        forgiven = inAnyOrder;
      }
    }
    linesWithForgivenValues += same ? forgiven.lines() : 0;
    return same;
  }

  /**
   * Returns how many lines {@link #same} has accepted so far although they differ in an exact value
   * stored after their text, such as an unrounded number.
   */
  public long linesWithForgivenValues() {
    return linesWithForgivenValues;
  }

  /**
   * Describes how the expected and the actual files differ. Call this for the groups of files for
   * which {@link #same} returned false.
   */
  public Differences explain(List<Group> groups) throws IOException {
    List<Detail> remarks = new ArrayList<>();
    boolean onlyInOrder = true;
    Diff diff = new Diff(groups, ordered, equality);
    try (Multisets leftovers = new Multisets(equality, spillFolder)) {
      for (int origin = 0; origin < groups.size(); origin++) {
        Group group = groups.get(origin);
        boolean byBytes = group.binary() || group.overlong();
        boolean rightLines =
            !byBytes
                && sameLines(group, origin, new Leftovers(leftovers, new ForgivenValues(equality)));
        Optional<Detail> remark = byBytes ? remarkOnBytes(group) : remarkOnLines(group, rightLines);
        Optional<Detail> onForm = remarkOnForm(group);
        onForm.ifPresent(remarks::add);
        remark.ifPresent(remarks::add);
        onlyInOrder &=
            rightLines && remark.isPresent() && onForm.isEmpty() && !group.lostLastLineFeed();
      }
      leftovers.pair(diff);
    }
    List<Detail> details = new ArrayList<>(diff.show());
    remarks.stream().limit(REMARKS).forEach(details::add);
    if (remarks.size() > REMARKS) {
      details.add(
          new Detail.Text(
              "... and similar differences in "
                  + Words.count(remarks.size() - REMARKS, "more file")));
    }
    return new Differences(onlyInOrder, details);
  }

  /**
   * Counts the record keys whose lines differ between the expected and the actual files. Returns
   * empty if the files differ in a way that keys do not show, such as in binary content, record
   * types or line endings.
   */
  public Optional<KeyChanges> keyChanges(List<Group> groups) throws IOException {
    List<Group> texts =
        groups.stream().filter(group -> !group.binary() && !group.overlong()).toList();
    for (Group group : groups) {
      if (!group.unlikeInForm().isEmpty()
          || group.lostLastLineFeed()
          || ((group.binary() || group.overlong()) && !same(group))) {
        return Optional.empty();
      }
    }
    return Optional.of(KeyChanges.of(texts, equality, json, spillFolder));
  }

  private boolean alikeInKey(String first, String second) {
    return equality.alikeInKey(first, second, json);
  }

  private boolean sameLines(Group group, int origin, Leftovers leftovers) throws IOException {
    try (Multisets lines = new Multisets(equality, spillFolder)) {

      lines.add(group, origin);
      lines.pair(leftovers);
      return leftovers.none();
    }
  }

  private static Optional<Detail> remarkOnForm(Group group) {
    List<Detail> facts = new ArrayList<>(group.unlikeInForm());
    if (facts.size() > FACTS) {
      facts.subList(FACTS / 2, facts.size() - FACTS / 2).clear();
      facts.add(FACTS / 2, new Detail.Text("..."));
    }
    return facts.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Detail.Section(
                group.name() + " has other record types or line endings (+) than expected (-):",
                facts));
  }

  private static Optional<Detail> remarkOnBytes(Group group) throws IOException {
    if (group.expected().isEmpty() || group.actual().isEmpty()) {
      return Optional.empty();
    }
    String why =
        group.binary() ? "is binary" : TextFile.OVERLONG + ", so it is compared byte by byte";
    String position = Words.number(group.firstDifferentByte() + 1);
    return Optional.of(
        new Detail.Text(
            group.name() + " " + why + ", and first differs at byte " + position + "."));
  }

  /**
   * Describes a difference that a list of missing and unexpected lines would not show, such as a
   * change of order.
   */
  private Optional<Detail> remarkOnLines(Group group, boolean rightLines) throws IOException {
    if (group.lostLastLineFeed()) {
      return Optional.of(new Detail.Text(group.name() + ": the last line has no line feed."));
    }
    Mismatch mismatch = null;
    if (ordered || (byKey && rightLines)) {
      mismatch = Mismatch.first(group, ordered ? equality::alike : this::alikeInKey);
    }
    if (mismatch == null || !(rightLines || mismatch.inLongLines())) {
      return Optional.empty();
    }
    String what =
        rightLines ? ": only the order differs, first at line " : " first differs at line ";
    return Optional.of(
        new Detail.Section(
            group.name() + what + Words.number(mismatch.number()) + ":", mismatch.show(equality)));
  }
}
