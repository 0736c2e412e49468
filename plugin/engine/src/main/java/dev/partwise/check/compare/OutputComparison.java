package dev.partwise.check.compare;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.lines.Group;
import dev.partwise.check.compare.lines.KeyChanges;
import dev.partwise.check.compare.lines.LineMatcher;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.Source;
import dev.partwise.check.compare.text.TextFile;
import dev.partwise.job.ComparisonOptions;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.wording.Words;
import dev.partwise.run.classfile.LoadedCode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Compares two outputs of a job. Text that matches one of the job's masks (regular expressions) is
 * ignored, and numbers may differ by the job's tolerance. In a diff, lines of the reference output,
 * such as {@code expected/}, are marked with a minus.
 */
public final class OutputComparison {
  private final JobPlan plan;
  private final Reference reference;
  private final List<ScannedFile> output;
  private final SortedMap<String, ScannedFile> actual;
  private final LineMatcher comparison;

  /**
   * Whether lines may move between files. If so, a text file may be missing from one output, as
   * long as both outputs have the same lines overall.
   */
  private final boolean linesMayMove;

  private final List<Pairing> pairings = new ArrayList<>();
  private final List<Group> groups = new ArrayList<>();
  private final List<Group> differing = new ArrayList<>();

  private OutputComparison(
      JobPlan plan,
      Reference reference,
      List<ScannedFile> output,
      ComparisonOptions options,
      boolean linesMayMove) {
    this.plan = plan;
    this.reference = reference;
    this.output = output;
    this.actual = ExpectedFolder.byStoredName(output);
    this.comparison =
        new LineMatcher(options, plan.folder(), output.stream().anyMatch(ScannedFile::json));
    this.linesMayMove = linesMayMove;
  }

  /** Compares an output with {@code expected/}, file by file, using the job's {@code <order>}. */
  public static OutputComparison withExpected(
      JobPlan plan, ExpectedFolder folder, List<ScannedFile> output) throws IOException {
    return byFile(plan, Reference.of(folder, output), output, plan.expect().options());
  }

  /**
   * Compares the outputs of two runs, file by file. All files of the first run must be readable.
   */
  public static OutputComparison ofRuns(
      JobPlan plan, List<ScannedFile> first, List<ScannedFile> second) throws IOException {
    return ofRuns(plan, plan.expect().options(), first, second);
  }

  public static OutputComparison ofRuns(
      JobPlan plan, ComparisonOptions options, List<ScannedFile> first, List<ScannedFile> second)
      throws IOException {
    return byFile(plan, Reference.of(first), second, options);
  }

  /**
   * Compares only the lines of two outputs, ignoring their order and which file they are in. The
   * other output may come from another program.
   */
  public static OutputComparison ofLines(
      JobPlan plan, String name, List<ScannedFile> other, List<ScannedFile> output)
      throws IOException {
    ComparisonOptions options = plan.expect().options();
    // If both outputs have the same record types, also compare the fields that a record's
    // text does not show. Otherwise only the text is comparable.
    boolean alike = !typesOf(other).isEmpty() && typesOf(other).equals(typesOf(output));
    return byFile(
        plan,
        alike ? Reference.of(other) : Reference.linesOf(other),
        output,
        options.in(ComparisonOptions.Order.ANYWHERE),
        name);
  }

  /**
   * Compares the output lines of two runs, ignoring their order.
   *
   * @param placeOf maps each file to the name of a group. All files of a group are compared
   *     together, as if they were one file.
   */
  public static OutputComparison ofRecords(
      JobPlan plan,
      ComparisonOptions options,
      List<ScannedFile> first,
      List<ScannedFile> second,
      Function<ScannedFile, String> placeOf)
      throws IOException {
    OutputComparison records =
        new OutputComparison(
            plan, Reference.of(first), second, options.in(ComparisonOptions.Order.ANY), true);
    SortedMap<String, ScannedFile> all = ExpectedFolder.byStoredName(first);
    all.putAll(records.actual);
    records.compareJoined(all.keySet(), name -> placeOf.apply(requireNonNull(all.get(name))));
    return records;
  }

  private static Set<String> typesOf(List<ScannedFile> files) {
    return files.stream().flatMap(file -> file.types().stream()).collect(Collectors.toSet());
  }

  private static OutputComparison byFile(
      JobPlan plan, Reference reference, List<ScannedFile> output, ComparisonOptions options)
      throws IOException {
    return byFile(plan, reference, output, options, "the output");
  }

  private static OutputComparison byFile(
      JobPlan plan,
      Reference reference,
      List<ScannedFile> output,
      ComparisonOptions options,
      String nameOfAll)
      throws IOException {
    boolean anywhere = options.order() == ComparisonOptions.Order.ANYWHERE;
    OutputComparison files = new OutputComparison(plan, reference, output, options, anywhere);
    Set<String> names = new TreeSet<>(files.actual.keySet());
    names.addAll(reference.files().keySet());
    if (options.order() == ComparisonOptions.Order.CONCATENATED) {
      files.compareJoined(names, OutputNames::anyPart);
      return files;
    }
    if (anywhere) {
      List<String> texts = names.stream().filter(name -> !files.isBinary(name)).toList();
      texts.forEach(names::remove);
      files.compare(nameOfAll, texts);
    }
    for (String name : names) {
      files.compare(files.shownName(name), List.of(name));
    }
    return files;
  }

  /**
   * Returns the files of the two outputs, paired by name. A file that only one output has gets a
   * pairing too.
   */
  public List<Pairing> pairings() {
    return pairings;
  }

  /**
   * Whether the outputs differ. A file that cannot be read does not count, because it is reported
   * in a separate finding.
   */
  public boolean differ() {
    return !differing.isEmpty();
  }

  /**
   * Describes the differences: first the files that only one output has, then the lines that
   * differ.
   */
  public List<Detail> details() throws IOException {
    List<Detail> details = OutputDiffers.differingNames(this);
    details.addAll(differences().details());
    if (details.isEmpty() && differ()) {
      details.add(new Detail.Text(differing.get(0).name() + " differs."));
    }
    return details;
  }

  /**
   * Suggests a {@code <tolerance>} if the job's code adds floating-point numbers and the
   * differences look like rounding errors.
   */
  public Optional<String> rounding(LoadedCode code) throws IOException {
    boolean floats = code.addsFloats();
    return floats || code.addsDoubles()
        ? Rounding.tolerance(
            groups,
            plan.expect().options().masks(),
            floats ? Rounding.OF_FLOATS : Rounding.OF_DOUBLES)
        : Optional.empty();
  }

  /**
   * Returns a note for the user if lines were accepted as equal although an appended value differs.
   * Such a value is the exact form of something in the line's text, for example an unrounded
   * number.
   */
  public Optional<String> noteOnForgivenValues() {
    long lines = comparison.linesWithForgivenValues();
    return lines == 0
        ? Optional.empty()
        : Optional.of(
            "On "
                + Words.count(lines, "line")
                + ", the hidden values (stored after the text, and marked with ~) differ. This was accepted, because a mask or the tolerance applied to the same line.");
  }

  public Optional<KeyChanges> keyChanges() throws IOException {
    return comparison.keyChanges(groups);
  }

  public LineMatcher.Differences differences() throws IOException {
    return comparison.explain(differing);
  }

  /** Whether a file with this name must exist in both outputs. */
  boolean needsBoth(String name) {
    return !linesMayMove || isBinary(name);
  }

  List<Group> groups() {
    return groups;
  }

  boolean agreeUnder(ComparisonOptions other) throws IOException {
    return !byFile(plan, reference, output, other).differ();
  }

  private void compareJoined(Set<String> names, UnaryOperator<String> groupOf) throws IOException {
    Map<String, List<String>> parts = new LinkedHashMap<>();
    for (String name : names) {
      parts.computeIfAbsent(groupOf.apply(name), unused -> new ArrayList<>()).add(name);
    }
    for (Map.Entry<String, List<String>> joined : parts.entrySet()) {
      compare(joined.getKey(), joined.getValue());
    }
  }

  private void compare(String groupName, List<String> names) throws IOException {
    boolean hasForm = reference.knowsForm(names);
    List<Source> found = new ArrayList<>();
    boolean byLinesAlone = false;
    boolean complete = true;
    boolean readable = true;
    boolean binaryOutput = false;
    for (String name : names) {
      ScannedFile file = actual.get(name);
      complete &= file != null && reference.files().containsKey(name);
      readable &= file == null || file.text() != null;
      if (file != null && file.text() != null) {
        found.add(hasForm ? Source.exact(file.text(), file.form()) : Source.shown(file));
        byLinesAlone |= !hasForm && !file.form().isEmpty();
        binaryOutput |= file.binary();
      }
    }
    List<Source> wanted = new ArrayList<>();
    boolean binaryExpected = false;
    for (String name : names) {
      TextFile file = reference.files().get(name);
      if (file != null) {
        wanted.add(reference.source(name, found));
        binaryExpected |= file.binary();
      }
    }
    // Compare bytes only if both versions of the file are binary. If a text file has gained
    // or lost a NUL byte, a line diff is more useful than a byte offset.
    boolean binary = (binaryOutput || found.isEmpty()) && (binaryExpected || wanted.isEmpty());
    Group group = new Group(groupName, wanted, found, binary);
    boolean same =
        (complete || (linesMayMove && !names.stream().anyMatch(this::isBinary)))
            && readable
            && (names.stream().allMatch(this::isIndex) || comparison.same(group));
    groups.add(group);
    if (!same && readable) {
      differing.add(group);
    }
    for (String name : names) {
      pairings.add(
          new Pairing(
              name,
              actual.get(name),
              reference.files().get(name),
              reference.encodedNames().get(name),
              reference.form(name),
              byLinesAlone,
              same));
    }
  }

  /**
   * Whether the file is the index of a MapFile. An index is not compared, because its offsets
   * depend on the codec and the records in the data file are compared anyway.
   */
  private boolean isIndex(String name) {
    ScannedFile found = actual.get(name);
    return found != null && !found.types().isEmpty() && OutputNames.isMapFileIndex(found.name());
  }

  private boolean isBinary(String name) {
    ScannedFile found = actual.get(name);
    TextFile wanted = reference.files().get(name);
    return found == null ? reference.stored() && wanted != null && wanted.binary() : found.binary();
  }

  private String shownName(String storedName) {
    ScannedFile file = actual.get(storedName);
    return file == null || reference.files().containsKey(file.name()) ? storedName : file.name();
  }
}
