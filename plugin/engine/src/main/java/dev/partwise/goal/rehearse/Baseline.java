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

/** A job's plain run, which every other run is held against. */
final class Baseline {

  /** A record may name the file that it came from, whose root is the rehearsal's choice. */
  private static final Pattern ROOT_OF_A_PATH =
      Pattern.compile(
          "(?:file:|\\w+://%s:\\d+|(?<![\\w./]))(?:%s|%s|/\\S*/\\.running)?/"
              .formatted(HdfsPaths.HOST, HdfsPaths.WORKING_FOLDER, HdfsPaths.UPLOADS));

  /** What the comparisons have passed over so far. */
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
   * @param files the output of that plain run, or of another that has kept its handed records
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
   * Returns the binary files whose bytes have changed in some run, and whose records are not known.
   */
  List<String> unsettledFiles() {
    return List.copyOf(unsettled);
  }

  /** Whether every file with records is among the {@link #unsettledFiles}. */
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

  /** Returns what the comparisons so far have forgiven. */
  List<String> notes() {
    return notes.stream().limit(1).toList();
  }

  /** Returns the first difference that was passed over, as it is only in the order of items. */
  Optional<ItemOrder> itemOrder() {
    return itemOrder;
  }

  Remarks remarks() {
    return new Remarks(new TreeSet<>(unsettled), new LinkedHashSet<>(notes), itemOrder);
  }

  /** Whether a comparison since then has passed over something that the user is warned of. */
  boolean warnsOfMoreThan(Remarks earlier) {
    return !unsettled.equals(earlier.unsettled()) || !itemOrder.equals(earlier.itemOrder());
  }

  /** Forgets what the comparisons since then have passed over. */
  void restore(Remarks earlier) {
    unsettled.retainAll(earlier.unsettled());
    notes.retainAll(earlier.notes());
    itemOrder = earlier.itemOrder();
  }

  boolean hasRecords() {
    return records.stream().anyMatch(file -> !file.isEmpty());
  }

  /** Whether the job counts something of its own, which stands in for records that it lacks. */
  boolean hasCounters() {
    return !outcome.ownCounters().isEmpty();
  }

  /**
   * Returns how another run differs, if it does. Its classes may be in other packages, if it says
   * so.
   */
  Optional<Difference> compare(JobPlan otherPlan, Outcome other, boolean mayRelocate)
      throws IOException {
    // More tasks make more files, whose names may differ only in what is masked.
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
      lines.addAll(records.details());
      tolerance = faults.isEmpty() ? records.tolerance() : null;
      if (!hasRecords()) {
        CounterChanges.of("The job has no records, and its counters differ:", outcome, other)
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
              "Each further part file repeats the first or the last lines of the others. They were taken for a header or a footer.");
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
   * Looks for the one thing in which two runs differ: their rounding, or the order of their items.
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

  /** Lines that several tasks repeat are no header if the tasks have read them several times. */
  private boolean readsAsMuch(Outcome other) {
    return outcome.jobs().isEmpty()
        || other.jobs().isEmpty()
        || outcome.jobs().get(0).taskCounter("MAP_INPUT_RECORDS")
            == other.jobs().get(0).taskCounter("MAP_INPUT_RECORDS");
  }

  /** The files of the plain run and of another, and how they are compared. */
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
