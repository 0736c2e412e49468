package dev.partwise.rehearse;

import dev.partwise.check.Finding;
import dev.partwise.check.compare.Comparison;
import dev.partwise.check.compare.Group;
import dev.partwise.check.fault.Faults;
import dev.partwise.check.text.ScannedFile;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Leeway;
import dev.partwise.job.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A job's plain run, which every other run is held against. */
final class Baseline {
  /** A MapFile's index depends on how its records are spread over the reducers. */
  private static final Pattern INDEX = Pattern.compile("(.*/)?part-[^/]*/(index|bloom)");

  private final JobPlan plan;
  private final List<ScannedFile> records;
  private final List<String> binaryFiles = new ArrayList<>();
  private final FileGroups groups;
  private final Comparison comparison;

  Baseline(JobPlan plan, Outcome plain) throws IOException {
    Leeway leeway = plan.expect().leeway();
    List<ScannedFile> files = ScannedFile.scan(plain.files());
    files.stream().filter(ScannedFile::binary).map(ScannedFile::name).forEach(binaryFiles::add);
    this.plan = plan;
    this.records = withRecords(files);
    this.groups = new FileGroups(plain, leeway.order() == Leeway.Order.CONCATENATED);
    this.comparison =
        new Comparison(
            new Leeway(Leeway.Order.ANY, leeway.masks(), leeway.tolerance()), plan.folder());
  }

  /** Returns the files whose records cannot be told apart, and so are not compared. */
  List<String> binaryFiles() {
    return binaryFiles;
  }

  boolean hasRecords() {
    return records.stream().anyMatch(file -> !file.isEmpty());
  }

  /** Returns how another run differs, if it does. */
  Optional<Difference> compare(JobPlan otherPlan, Outcome other) throws IOException {
    List<String> faults = new ArrayList<>();
    for (Finding fault : Faults.find(otherPlan, other)) {
      if (fault.level() == Finding.Level.FAILS && !plan.allowed().contains(fault.id())) {
        faults.add("[" + fault.id() + "] " + fault.what());
        fault.details().forEach(detail -> faults.add("  " + detail));
      }
    }
    List<String> lines =
        other.ranThrough() || faults.isEmpty() ? differingRecords(other) : List.of();
    if (faults.isEmpty() && lines.isEmpty()) {
      return Optional.empty();
    }
    faults.addAll(lines);
    return Optional.of(new Difference(!lines.isEmpty(), faults));
  }

  private List<String> differingRecords(Outcome other) throws IOException {
    List<Group> differing = new ArrayList<>();
    for (Group group : groups.pair(records, withRecords(ScannedFile.scan(other.files())))) {
      if (!comparison.same(group)) {
        differing.add(group);
      }
    }
    if (differing.isEmpty()) {
      return List.of();
    }
    List<String> lines = comparison.explain(differing).lines();
    return lines.isEmpty() ? List.of(differing.get(0).name() + " differs.") : lines;
  }

  private static List<ScannedFile> withRecords(List<ScannedFile> files) {
    return files.stream()
        .filter(file -> !file.binary() && !INDEX.matcher(file.name()).matches())
        .toList();
  }
}
