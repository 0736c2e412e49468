package dev.partwise.rehearse;

import dev.partwise.check.Verdict;
import dev.partwise.check.expected.OutputComparison;
import dev.partwise.check.fault.Faults;
import dev.partwise.check.rule.Printed;
import dev.partwise.check.text.ScannedFile;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import dev.partwise.model.OutputNames;
import dev.partwise.model.SubmittedJob;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A job's plain run, which every other run is held against. */
final class Baseline {

  private static final int COUNTERS_SHOWN = 5;

  private final boolean printsAsItShould;
  private final Outcome outcome;
  private final List<ScannedFile> records;
  private final List<String> binaryFiles = new ArrayList<>();
  private final FilePlaces places;

  Baseline(Verdict plain) {
    JobPlan plan = plain.plan();
    this.printsAsItShould =
        plain.findings().stream().noneMatch(finding -> finding.id().equals("printed"));
    this.outcome = plain.outcome();

    List<ScannedFile> files = plain.output();
    files.stream().filter(ScannedFile::binary).map(ScannedFile::name).forEach(binaryFiles::add);

    this.records = withRecords(files);
    this.places = new FilePlaces(plain.outcome(), plan.expect().options().order());
  }

  Outcome outcome() {
    return outcome;
  }

  /** Returns the files whose records cannot be told apart, and so are not compared. */
  List<String> binaryFiles() {
    return binaryFiles;
  }

  boolean hasRecords() {
    return records.stream().anyMatch(file -> !file.isEmpty());
  }

  /** Whether the job counts something of its own, which stands in for records that it lacks. */
  boolean hasCounters() {
    return !ownCounters(outcome).isEmpty();
  }

  /** Returns the faults that fail a run, whatever it wrote. */
  static List<Detail> faults(JobPlan plan, Outcome outcome) {
    List<Detail> faults = new ArrayList<>();
    for (Finding fault : Faults.find(plan, outcome)) {
      if (fault.fails() && !plan.allowed().contains(fault.id())) {
        faults.add(section(fault));
      }
    }
    return faults;
  }

  /**
   * Returns how another run differs, if it does. Its classes may be in other packages, if it says
   * so.
   */
  Optional<Difference> compare(JobPlan otherPlan, Outcome other, boolean mayRelocate)
      throws IOException {
    List<Detail> faults = faults(otherPlan, other);
    List<Detail> lines = new ArrayList<>();
    if (other.ranThrough() || faults.isEmpty()) {
      lines.addAll(differingRecords(otherPlan, other, mayRelocate));
      if (!hasRecords()) {
        lines.addAll(differingCounters(other));
        if (printsAsItShould) {
          printed(otherPlan, other).forEach(broken -> faults.add(section(broken)));
        }
      }
    }
    if (faults.isEmpty() && lines.isEmpty()) {
      return Optional.empty();
    }
    faults.addAll(lines);
    return Optional.of(new Difference(!lines.isEmpty(), faults));
  }

  private List<Detail> differingCounters(Outcome other) {
    Map<String, Long> plain = ownCounters(outcome);
    Map<String, Long> found = ownCounters(other);
    List<String> lines =
        Stream.concat(plain.keySet().stream(), found.keySet().stream())
            .distinct()
            .filter(name -> !plain.getOrDefault(name, 0L).equals(found.getOrDefault(name, 0L)))
            .limit(COUNTERS_SHOWN)
            .flatMap(
                name ->
                    Stream.of(
                        "- " + name + " " + plain.getOrDefault(name, 0L),
                        "+ " + name + " " + found.getOrDefault(name, 0L)))
            .toList();
    return lines.isEmpty()
        ? List.of()
        : List.of(
            new Detail.Section(
                "The job has no records, and its counters differ:", Detail.texts(lines)));
  }

  private static Map<String, Long> ownCounters(Outcome outcome) {
    Map<String, Long> sums = new TreeMap<>();
    for (SubmittedJob job : outcome.jobs()) {
      job.counters().stream()
          .filter(SubmittedJob.Counter::isTheJobsOwn)
          .forEach(
              counter ->
                  sums.merge(
                      counter.group().replaceFirst(ScannedFile.PACKAGE, "") + ":" + counter.name(),
                      counter.value(),
                      Long::sum));
    }
    return sums;
  }

  private static List<Finding> printed(JobPlan plan, Outcome outcome) throws IOException {
    List<Finding> broken = new ArrayList<>();
    if (plan.expect().printed() != null) {
      Printed.check(plan.expect().printed(), plan, outcome, broken);
    }
    return broken;
  }

  private static Detail section(Finding finding) {
    return new Detail.Section("[" + finding.id() + "] " + finding.what(), finding.details());
  }

  private List<Detail> differingRecords(JobPlan otherPlan, Outcome other, boolean mayRelocate)
      throws IOException {
    List<ScannedFile> found = withRecords(ScannedFile.scan(other.files()));
    List<ScannedFile> both = Stream.concat(records.stream(), found.stream()).toList();
    return OutputComparison.ofRecords(
            otherPlan,
            withLines(records, mayRelocate),
            withLines(found, mayRelocate),
            places.among(both))
        .details();
  }

  private static List<ScannedFile> withLines(List<ScannedFile> files, boolean mayRelocate) {
    return files.stream()
        .filter(file -> file.text() != null && file.text().lines() > 0)
        .map(file -> mayRelocate ? file.withoutPackages() : file)
        .toList();
  }

  private static List<ScannedFile> withRecords(List<ScannedFile> files) {
    return files.stream()
        .filter(file -> !file.binary() && !OutputNames.isMapFileIndex(file.name()))
        .toList();
  }
}
