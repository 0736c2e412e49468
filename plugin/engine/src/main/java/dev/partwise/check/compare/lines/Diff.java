package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.lines.Samples.Heading;
import dev.partwise.check.compare.lines.Samples.Sample;
import dev.partwise.check.compare.sort.Entry;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.wording.Raw;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * Builds the diff between the expected and the actual output. A line that turns up in another file
 * than expected is reported as moved. Any other line without a match is reported as missing or
 * unexpected.
 */
final class Diff implements Pairs {
  private final List<Group> groups;
  private final Samples moved = new Samples(false);
  private final Samples changed;
  private final LineEquality equality;

  Diff(List<Group> groups, boolean ordered, LineEquality equality) {
    this.equality = equality;
    this.groups = groups;
    this.changed = new Samples(!ordered);
  }

  @Override
  public void paired(Entry expected, Entry actual) {
    moved.add((long) expected.origin() * groups.size() + actual.origin(), actual, true);
  }

  @Override
  public void missing(Entry expected) {
    changed.add(expected.origin(), expected, false);
  }

  @Override
  public void extra(Entry actual) {
    changed.add(actual.origin(), actual, true);
  }

  List<Detail> show() {
    int share = Samples.LINES / Math.max(1, moved.headings().size() + changed.headings().size());
    List<Detail> details = new ArrayList<>();
    moved
        .headings()
        .forEach(
            (key, heading) -> {
              String route = name(key / groups.size()) + " to " + name(key % groups.size());
              details.add(
                  new Detail.Section(
                      Words.count(heading.count(), "line") + " moved from " + route + ":",
                      list(
                          heading,
                          share,
                          sample ->
                              sample.cut()
                                  ? new Detail.Line("", sample.line())
                                  : Detail.Line.ofRaw("", sample.line()))));
            });
    if (moved.elsewhere() > 0) {
      details.add(
          new Detail.Text(
              Words.count(moved.elsewhere(), "more line") + " moved between other files."));
    }
    changed
        .headings()
        .forEach(
            (key, heading) ->
                details.add(
                    new Detail.Section(
                        name(key) + ": " + tally(heading) + ":",
                        list(
                            heading,
                            share,
                            sample ->
                                new Detail.Changed(
                                    sample.extra(),
                                    sample.number(),
                                    excerpt(sample, heading),
                                    Detail.keyOf(
                                        sample.cut()
                                            ? sample.line()
                                            : Raw.start(sample.line())))))));
    if (changed.elsewhere() > 0) {
      details.add(
          new Detail.Text(
              Words.count(changed.elsewhere(), "more line")
                  + " missing or not expected in other files."));
    }
    return details;
  }

  private String name(long origin) {
    return groups.get((int) origin).name();
  }

  private static String tally(Heading heading) {
    String missing = Words.count(heading.missing, "line") + " missing (-)";
    String extra = Words.count(heading.extra, "line") + " not expected (+)";
    if (heading.missing == 0 || heading.extra == 0) {
      return heading.extra == 0 ? missing : extra;
    }
    return missing + ", " + extra;
  }

  private static List<Detail> list(Heading heading, int limit, Function<Sample, Detail> shown) {
    List<Detail> details = new ArrayList<>(heading.first.stream().limit(limit).map(shown).toList());
    if (heading.count() > limit) {
      details.add(new Detail.Text("... and " + Words.number(heading.count() - limit) + " more"));
    }
    return details;
  }

  /**
   * Returns the part of a line to show in the diff. A long line is cut to the place where it first
   * differs from the most similar line of the other output.
   */
  private String excerpt(Sample sample, Heading heading) {
    if (sample.cut()) {
      return sample.line();
    }
    return heading.first.stream()
        .filter(
            other -> Raw.isLong(sample.line()) && other.extra() != sample.extra() && !other.cut())
        .max(
            Comparator.comparingInt(other -> equality.firstDifference(sample.line(), other.line())))
        .map(other -> equality.excerpt(sample.line(), other.line()))
        .orElseGet(() -> Raw.excerpt(sample.line()));
  }
}
