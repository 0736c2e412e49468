package dev.partwise.goal.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.check.CounterChanges;
import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.TextFile;
import dev.partwise.goal.compare.OtherVersion;
import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.InputHints;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes shrinking preserve a difference between two versions of the code. On the smaller input, the
 * versions must differ in the same way as on the whole input. They may write different records,
 * write the same records in other files or in another order, or one version may fail.
 *
 * @param match if not null, only the output lines that match are compared
 * @param job the id of the job in which the versions differ
 * @param way words that identify the kind of difference
 */
record VersionsDiffer(
    OtherPipeline versions,
    @Nullable Pattern match,
    String job,
    List<String> way,
    @Override InputHints hints)
    implements ShrinkCriterion {
  static ShrinkCriterion of(OtherPipeline versions, @Nullable Pattern match, PipelineRun whole)
      throws IOException {
    OtherPipeline.Pair pair = versions.repeat(whole);
    Verdict here = pair.here();
    String job = here.plan().id();
    String name = versions.against().name();
    Verdict broken = OtherVersion.hasOutput(here) ? pair.there() : here;
    if (match != null && !OtherVersion.hasOutput(broken)) {
      throw new ConfigurationException(
          "The job "
              + job
              + " fails in "
              + (OtherVersion.hasOutput(here) ? name : "this build")
              + ", so there is no output to match. Run hadoop:shrink without hadoop.match to keep the lines on which it fails.");
    }
    List<String> way = wayOf(pair, match);
    if (way.isEmpty()) {
      throw new ConfigurationException(sameInBoth(whole, name, match));
    }
    InputHints hints =
        OtherVersion.hasOutput(broken)
            ? new InputHints(
                List.of(), Detail.firstKey(compare(pair, match).details()).stream().toList())
            : new SameFailure(broken, whole.verdicts().indexOf(here) > 0).hints();
    return new VersionsDiffer(versions, match, job, way, hints);
  }

  @Override
  public String describe() {
    return "on which "
        + job
        + " differs from "
        + versions.against().name()
        + (match == null ? "" : " in an output line that matches " + match);
  }

  @Override
  public String progress(boolean reproduced) {
    return reproduced ? "the versions still differ" : "the difference is gone";
  }

  @Override
  public String goal() {
    return "compare";
  }

  @Override
  public boolean isShownBy(PipelineRun part) throws IOException {
    OtherPipeline.Pair pair = versions.repeat(part);
    return pair.here().plan().id().equals(job) && wayOf(pair, match).equals(way);
  }

  private static String sameInBoth(PipelineRun whole, String name, @Nullable Pattern match) {
    String job = whole.last().plan().id();
    Set<String> sources = whole.verdicts().get(0).plan().readsFrom();
    String same =
        match != null
            ? "No output line of " + job + " that matches " + match + " differs from " + name
            : "The job "
                + job
                + (OtherVersion.hasOutput(whole.last())
                    ? " does the same"
                    : " fails in the same way")
                + " as in "
                + name;
    return same
        + " on this input, so the input cannot be shrunk."
        + (sources.isEmpty()
            ? ""
            : " Both versions read the output of this build's "
                + String.join(" and ", sources)
                + ". To compare the earlier job too, name it first in hadoop.job.");
  }

  private static OutputComparison compare(OtherPipeline.Pair pair, @Nullable Pattern match)
      throws IOException {
    return match == null
        ? pair.other().compare(pair.there(), pair.here())
        : pair.other()
            .compareRecords(
                pair.here(), matchingLines(pair.there(), match), matchingLines(pair.here(), match));
  }

  /**
   * Collects the job's output lines that match the pattern into one file, so that they can be
   * compared like a job's output.
   */
  private static List<ScannedFile> matchingLines(Verdict run, Pattern match) throws IOException {
    Path file = run.plan().folder().resolve(".matching-lines");
    try (Writer out = Files.newBufferedWriter(file, ISO_8859_1)) {
      MatchingLine.find(
          match,
          run,
          (line, source) -> {
            out.write(line + "\n");
            return true;
          });
    }
    return run.output().isEmpty()
        ? List.of()
        : List.of(new ScannedFile(run.output().get(0).file(), TextFile.scan(file).asText()));
  }

  /** Returns words that identify how the versions differ, or an empty list if they do not. */
  private static List<String> wayOf(OtherPipeline.Pair pair, @Nullable Pattern match)
      throws IOException {
    Verdict there = pair.there();
    Verdict here = pair.here();
    if (OtherVersion.hasOutput(here) != OtherVersion.hasOutput(there)) {
      List<String> way =
          new ArrayList<>(SameFailure.signature(OtherVersion.hasOutput(here) ? there : here));
      way.add(OtherVersion.hasOutput(here) ? "there" : "here");
      return way;
    }
    if (!OtherVersion.hasOutput(here)) {
      // Compare only the exceptions, since line numbers in the code change between versions.
      List<String> errors =
          Stream.of(there, here)
              .map(
                  run ->
                      run.outcome().errors().stream()
                          .map(error -> error.root().toString())
                          .toList()
                          .toString())
              .toList();
      return errors.get(0).equals(errors.get(1)) ? List.of() : errors;
    }
    OutputComparison sides = compare(pair, match);
    if (match != null) {
      return sides.differ() ? List.of("matching lines") : List.of();
    }
    if (sides.differ()) {
      return List.of(
          sides.keyChanges().map(keys -> keys.none() ? "places" : "records").orElse("forms"));
    }
    boolean onlyCounts =
        here.output().stream().allMatch(ScannedFile::isEmpty)
            && CounterChanges.of("", there.outcome(), here.outcome()).isPresent();
    return onlyCounts ? List.of("counters") : List.of();
  }
}
