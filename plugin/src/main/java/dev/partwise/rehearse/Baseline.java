package dev.partwise.rehearse;

import dev.partwise.check.Verdict;
import dev.partwise.check.compare.Comparison;
import dev.partwise.check.compare.Group;
import dev.partwise.check.fault.Faults;
import dev.partwise.check.text.ScannedFile;
import dev.partwise.model.ComparisonOptions;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import dev.partwise.model.OutputNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A job's plain run, which every other run is held against. */
final class Baseline {

  private final JobPlan plan;
  private final Outcome outcome;
  private final List<ScannedFile> records;
  private final List<String> binaryFiles = new ArrayList<>();
  private final FileGroups groups;
  private final Comparison comparison;

  Baseline(Verdict plain) {
    this.plan = plain.plan();
    this.outcome = plain.outcome();
    ComparisonOptions options = plan.expect().options();
    List<ScannedFile> files = plain.output();
    files.stream().filter(ScannedFile::binary).map(ScannedFile::name).forEach(binaryFiles::add);

    this.records = withRecords(files);
    this.groups = new FileGroups(plain.outcome(), options.order());
    this.comparison =
        new Comparison(
            new ComparisonOptions(
                ComparisonOptions.Order.ANY, options.masks(), options.tolerance()),
            plan.folder(),
            false);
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

  /** Returns how another run differs, if it does. */
  synchronized Optional<Difference> compare(JobPlan otherPlan, Outcome other) throws IOException {
    List<Detail> faults = new ArrayList<>();
    for (Finding fault : Faults.find(otherPlan, other)) {
      if (fault.fails() && !plan.allowed().contains(fault.id())) {
        faults.add(new Detail.Section("[" + fault.id() + "] " + fault.what(), fault.details()));
      }
    }
    List<Detail> lines =
        other.ranThrough() || faults.isEmpty() ? differingRecords(other) : List.of();
    if (faults.isEmpty() && lines.isEmpty()) {
      return Optional.empty();
    }
    faults.addAll(lines);
    return Optional.of(new Difference(!lines.isEmpty(), faults));
  }

  private List<Detail> differingRecords(Outcome other) throws IOException {
    List<Group> differing = new ArrayList<>();
    for (Group group : groups.pair(records, withRecords(ScannedFile.scan(other.files())))) {
      if (!comparison.same(group)) {
        differing.add(group);
      }
    }
    if (differing.isEmpty()) {
      return List.of();
    }
    List<Detail> lines = comparison.explain(differing).details();
    return lines.isEmpty()
        ? List.of(new Detail.Text(differing.get(0).name() + " differs."))
        : lines;
  }

  private static List<ScannedFile> withRecords(List<ScannedFile> files) {
    return files.stream()
        .filter(file -> !file.binary() && !OutputNames.isMapFileIndex(file.name()))
        .toList();
  }
}
