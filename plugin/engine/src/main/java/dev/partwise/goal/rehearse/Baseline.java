package dev.partwise.goal.rehearse;

import dev.partwise.check.CounterChanges;
import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.failure.FaultFinder;
import dev.partwise.check.rule.Printed;
import dev.partwise.job.ClassPath;
import dev.partwise.job.ComparisonOptions;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.HdfsPaths;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.OutputNames;
import dev.partwise.run.classfile.LoadedCode;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The result of running a job without any simulated cluster condition. Each later run under such
 * conditions is compared with this result.
 */
final class Baseline {

  /**
   * Matches the start of a file path in an output record. A job may write the path of its input
   * file, and some simulated cluster conditions move that file. So the matched text is ignored when
   * two runs are compared.
   */
  private static final Pattern ROOT_OF_A_PATH =
      Pattern.compile(
          "(?:file:|\\w+://%s:\\d+|(?<![\\w./]))(?:%s|%s|/\\S*/\\.running)?/"
              .formatted(HdfsPaths.HOST, HdfsPaths.WORKING_FOLDER, HdfsPaths.UPLOADS));

  /**
   * The differences from the baseline run that have been tolerated so far, such as a repeated
   * header line. This is a copy, which later comparisons do not change.
   */
  record Remarks(SortedSet<String> unsettled, Set<String> notes, Optional<ItemOrder> itemOrder) {}

  private final boolean printsAsItShould;
  private final Outcome outcome;
  private final LoadedCode code;
  private final List<ScannedFile> records;

  private final FilePlaces places;
  private final SortedSet<String> unsettled = new TreeSet<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private Optional<ItemOrder> itemOrder = Optional.empty();

  /**
   * Creates the baseline of one job.
   *
   * @param files the output of the run without cluster conditions. If the output is binary, it
   *     comes from a repeat of that run, which also captured the records passed to the {@code
   *     RecordWriter}s.
   */
  Baseline(Verdict plain, List<ScannedFile> files, ClassPath classPath) {
    this.code = new LoadedCode(plain.outcome(), classPath);
    JobPlan plan = plain.plan();
    this.printsAsItShould =
        plain.findings().stream().noneMatch(finding -> finding.id().equals("printed"));
    this.outcome = plain.outcome();

    this.records = withRecords(files);
    this.places = new FilePlaces(plain.outcome(), plan.expect().options().order());
  }

  Outcome outcome() {
    return outcome;
  }

  /**
   * Returns the binary files that could not be compared. Their bytes differed between runs, and
   * their records were not captured.
   */
  List<String> unsettledFiles() {
    return List.copyOf(unsettled);
  }

  /**
   * Returns whether none of the output could be compared. A binary file cannot be compared if its
   * bytes differ between runs and its records were not captured.
   */
  boolean isAllUnsettled() {
    Function<ScannedFile, String> placeOf = places.among(records);
    Set<String> open =
        records.stream()
            .filter(file -> unsettled.contains(file.name()))
            .map(placeOf)
            .collect(Collectors.toSet());
    return hasRecords()
        && records.stream().allMatch(file -> file.isEmpty() || open.contains(placeOf.apply(file)));
  }

  /**
   * Returns the first note about a difference that a comparison tolerated, such as a repeated
   * header line.
   */
  List<String> notes() {
    return notes.stream().limit(1).toList();
  }

  /**
   * Returns the first tolerated difference in which only the order of the items within a line
   * changed.
   */
  Optional<ItemOrder> itemOrder() {
    return itemOrder;
  }

  Remarks remarks() {
    return new Remarks(new TreeSet<>(unsettled), new LinkedHashSet<>(notes), itemOrder);
  }

  /**
   * Returns whether there is anything new to warn the user about since {@code earlier} was saved.
   */
  boolean warnsOfMoreThan(Remarks earlier) {
    return !unsettled.equals(earlier.unsettled()) || !itemOrder.equals(earlier.itemOrder());
  }

  /** Discards the notes and warnings that have been collected since {@code earlier} was saved. */
  void restore(Remarks earlier) {
    unsettled.retainAll(earlier.unsettled());
    notes.retainAll(earlier.notes());
    itemOrder = earlier.itemOrder();
  }

  boolean hasRecords() {
    return records.stream().anyMatch(file -> !file.isEmpty());
  }

  /**
   * Returns whether the job has custom counters. They are compared instead of records when the job
   * writes no records.
   */
  boolean hasCounters() {
    return !outcome.ownCounters().isEmpty();
  }

  /**
   * Compares another run of the job with this baseline run, and returns the difference if there is
   * one.
   *
   * @param mayRelocate whether the other run may use shaded classes, so that package names in the
   *     output must be ignored
   */
  Optional<Difference> compare(JobPlan otherPlan, Outcome other, boolean mayRelocate)
      throws IOException {
    // Ignore the masked-alike error. It reports two output files whose names are equal once
    // the job's masks have hidden the variable parts. This run may have more tasks and so
    // more files, which makes such a clash harmless.
    List<Detail> faults =
        new ArrayList<>(
            FaultFinder.failing(otherPlan, other).stream()
                .filter(fault -> !fault.id().equals("masked-alike"))
                .map(Finding::asDetail)
                .toList());
    List<Detail> lines = new ArrayList<>();
    String tolerance = null;
    if (other.ranThrough() || faults.isEmpty()) {
      Difference records = differingRecords(otherPlan, other, mayRelocate);
      for (OutputFile file : records.details().isEmpty() ? List.<OutputFile>of() : other.files()) {
        if (file.content() instanceof OutputFile.Content.Unreadable unreadable) {
          lines.add(new Detail.Text(file.name() + " cannot be read: " + unreadable.cause()));
        }
      }
      lines.addAll(records.details());
      tolerance = faults.isEmpty() ? records.tolerance() : null;
      if (!hasRecords()) {
        CounterChanges.of(
                "The job writes no records, so its counters were compared. They differ:",
                outcome,
                other)
            .ifPresent(lines::add);
        if (printsAsItShould) {
          printed(otherPlan, other).forEach(broken -> faults.add(broken.asDetail()));
        }
      }
    }
    if (faults.isEmpty() && lines.isEmpty()) {
      return Optional.empty();
    }
    faults.addAll(lines);
    return Optional.of(new Difference(!lines.isEmpty(), faults, tolerance));
  }

  private static List<Finding> printed(JobPlan plan, Outcome outcome) throws IOException {
    List<Finding> broken = new ArrayList<>();
    if (plan.expect().printed() != null) {
      Printed.check(plan.expect().printed(), plan, outcome, broken);
    }
    return broken;
  }

  private Difference differingRecords(JobPlan otherPlan, Outcome other, boolean mayRelocate)
      throws IOException {
    List<ScannedFile> found = withRecords(ScannedFile.scan(other.files()));
    BinaryFiles readable =
        BinaryFiles.resolve(
            records, found, places.among(Stream.concat(records.stream(), found.stream()).toList()));
    unsettled.addAll(readable.unsettled());
    List<ScannedFile> both =
        Stream.concat(readable.first().stream(), readable.second().stream()).toList();
    List<ScannedFile> first = withLines(readable.first(), mayRelocate);
    List<ScannedFile> second = withLines(readable.second(), mayRelocate);
    Function<ScannedFile, String> placeOf = places.among(both);
    Sides sides = new Sides(otherPlan, otherPlan.expect().options(), first, second, placeOf);
    OutputComparison comparison = sides.compare();
    if (comparison.differ() && readsAsMuch(other)) {
      List<ScannedFile> framed =
          PartHeaders.addedTo(first, second, placeOf, otherPlan.folder().resolve(".headers"));
      if (framed.size() > first.size()) {
        sides = new Sides(otherPlan, sides.options(), framed, second, placeOf);
        comparison = sides.compare();
        if (!comparison.differ()) {
          notes.add(
              "All part files start or end with the same lines. These lines were treated as a header or a footer, and not as duplicate records.");
        }
      }
    }
    boolean elsewhere =
        other.observations(Observation.Effect.class).stream()
            .anyMatch(
                effect ->
                    ConditionCatalog.rowOf(effect.condition())
                        .has(ConditionRow.Feature.MOVES_FILES));
    if (comparison.differ() && elsewhere) {
      sides = sides.under(sides.options().ignoring(ROOT_OF_A_PATH));
      OutputComparison withoutRoots = sides.compare();
      comparison = withoutRoots.differ() ? comparison : withoutRoots;
    }
    if (!comparison.differ()) {
      comparison.noteOnForgivenValues().ifPresent(notes::add);
      return new Difference(true, List.of(), null);
    }
    return explain(sides, comparison, other);
  }

  /**
   * Describes how the outputs of two runs differ. It also detects two special cases: that they
   * differ only in rounding, or only in the order of the items within a line.
   */
  private Difference explain(Sides sides, OutputComparison comparison, Outcome other)
      throws IOException {
    ComparisonOptions options = sides.options();
    List<Detail> details = comparison.details();
    String tolerance = comparison.rounding(code).orElse(null);
    if (tolerance != null
        && !sides
            .under(options.loosened(options.masks(), new BigDecimal(tolerance)))
            .compare()
            .differ()) {
      return new Difference(true, details, tolerance);
    }
    for (String separator :
        options.itemSeparator() == null ? ItemOrder.suspects(other, details) : List.<String>of()) {
      if (ItemOrder.areLists(sides.plain(), separator)
          && !sides.under(options.withItems(separator)).compare().differ()) {
        itemOrder = itemOrder.or(() -> Optional.of(new ItemOrder(separator, details)));
        return new Difference(true, List.of(), null);
      }
    }
    return new Difference(true, details, null);
  }

  /**
   * Returns whether the given run read as many input records as the baseline run. If it did not, a
   * repeated output line may come from input that was read twice. Such a line must not be tolerated
   * as a repeated header.
   */
  private boolean readsAsMuch(Outcome other) {
    return outcome.jobs().isEmpty()
        || other.jobs().isEmpty()
        || outcome.jobs().get(0).taskCounter("MAP_INPUT_RECORDS")
            == other.jobs().get(0).taskCounter("MAP_INPUT_RECORDS");
  }

  /**
   * The output files of the baseline run and of a run under simulated cluster conditions, with the
   * options for comparing them.
   */
  private record Sides(
      JobPlan plan,
      ComparisonOptions options,
      List<ScannedFile> plain,
      List<ScannedFile> other,
      Function<ScannedFile, String> placeOf) {
    Sides under(ComparisonOptions looser) {
      return new Sides(plan, looser, plain, other, placeOf);
    }

    OutputComparison compare() throws IOException {
      return OutputComparison.ofRecords(plan, options, plain, other, placeOf);
    }
  }

  private static List<ScannedFile> withLines(List<ScannedFile> files, boolean mayRelocate) {
    return files.stream()
        .filter(file -> file.text() != null && file.text().lines() > 0)
        .map(file -> mayRelocate ? file.withoutPackages() : file)
        .toList();
  }

  private static List<ScannedFile> withRecords(List<ScannedFile> files) {
    return files.stream().filter(file -> !OutputNames.isMapFileIndex(file.name())).toList();
  }
}
