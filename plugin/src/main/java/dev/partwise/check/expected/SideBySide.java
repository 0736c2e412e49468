package dev.partwise.check.expected;

import dev.partwise.check.compare.Comparison;
import dev.partwise.check.compare.Group;
import dev.partwise.check.text.ScannedFile;
import dev.partwise.check.text.Source;
import dev.partwise.check.text.TextFile;
import dev.partwise.model.ComparisonOptions;
import dev.partwise.model.FileFormat;
import dev.partwise.model.JobPlan;
import dev.partwise.model.OutputFile;
import dev.partwise.model.OutputNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;

/** A job's output and its {@code expected/}, compared. Checking and recording both go by it. */
public final class SideBySide {
  private final SortedMap<String, ScannedFile> actual;
  private final Map<String, TextFile> expected = new HashMap<>();
  private final Map<String, String> encodedNames = new HashMap<>();
  private final Map<String, List<String>> forms = new HashMap<>();
  private final JobPlan plan;
  private final ExpectedFolder folder;
  private final List<ScannedFile> output;
  private final boolean anywhere;
  private final Comparison comparison;
  private final List<Pairing> pairings = new ArrayList<>();
  private final List<Group> groups = new ArrayList<>();
  private final List<Group> differing = new ArrayList<>();

  public SideBySide(JobPlan plan, ExpectedFolder folder, List<ScannedFile> output)
      throws IOException {
    this(plan, folder, output, plan.expect().options());
  }

  private SideBySide(
      JobPlan plan, ExpectedFolder folder, List<ScannedFile> output, ComparisonOptions options)
      throws IOException {
    this.plan = plan;
    this.folder = folder;
    this.output = output;
    this.anywhere = options.order() == ComparisonOptions.Order.ANYWHERE;
    comparison =
        new Comparison(options, plan.folder(), output.stream().anyMatch(ScannedFile::json));
    actual = ExpectedFolder.byStoredName(output);
    for (Map.Entry<String, Path> file : folder.list().entrySet()) {
      String name = file.getKey();
      boolean placeholder = name.equals(ExpectedFolder.PLACEHOLDER) && !actual.containsKey(name);
      if (name.equals(FormsFile.NAME)) {
        forms.putAll(FormsFile.read(file.getValue()));
      } else if (!placeholder
          && !OutputNames.isMarker(name)
          && !FileFormat.isParquetSummary(file.getValue())) {
        expected.put(name, TextFile.scan(file.getValue()));
      }
    }
    useDecodedCopies();
    Set<String> names = new TreeSet<>(actual.keySet());
    names.addAll(expected.keySet());
    if (options.order() == ComparisonOptions.Order.CONCATENATED) {
      compareJoined(names);
    } else {
      if (anywhere) {
        List<String> texts = names.stream().filter(name -> !isBinary(name)).toList();
        texts.forEach(names::remove);
        compare("the output", texts);
      }
      for (String name : names) {
        compare(shownName(name), List.of(name));
      }
    }
  }

  /** Returns every file of either side. */
  public List<Pairing> pairings() {
    return pairings;
  }

  /** Whether there are differences. A file that cannot be read is a finding of its own. */
  public boolean differ() {
    return !differing.isEmpty();
  }

  public Comparison.Differences differences() throws IOException {
    return comparison.explain(differing);
  }

  /** Whether a file of this name must be on both sides. */
  boolean needsBoth(String name) {
    return !anywhere || isBinary(name);
  }

  List<Group> groups() {
    return groups;
  }

  boolean agreeUnder(ComparisonOptions other) throws IOException {
    return !new SideBySide(plan, folder, output, other).differ();
  }

  /** Where {@code expected/} has a compressed file or a SequenceFile itself, its lines count. */
  private void useDecodedCopies() throws IOException {
    for (Map.Entry<String, ScannedFile> stored : actual.entrySet()) {
      String name = stored.getValue().name();
      if (stored.getValue().file().content() instanceof OutputFile.Content.Decoded decoded
          && decoded.expected() != null
          && !expected.containsKey(stored.getKey())
          && expected.remove(name) != null) {
        TextFile lines = TextFile.scan(Path.of(decoded.expected().file()));
        expected.put(stored.getKey(), lines);
        forms.put(stored.getKey(), ScannedFile.formOf(decoded.expected().types(), lines));
        encodedNames.put(stored.getKey(), name);
      }
    }
  }

  /** Joins the files of a folder whose names differ only in the task's number. */
  private void compareJoined(Set<String> names) throws IOException {

    Map<String, List<String>> parts = new LinkedHashMap<>();
    for (String name : names) {
      String stem = OutputNames.anyPart(name);
      parts.computeIfAbsent(stem, unused -> new ArrayList<>()).add(name);
    }
    for (Map.Entry<String, List<String>> joined : parts.entrySet()) {
      compare(joined.getKey(), joined.getValue());
    }
  }

  private void compare(String groupName, List<String> names) throws IOException {
    boolean hasForm =
        names.stream().anyMatch(name -> expected.containsKey(name) && forms.containsKey(name));
    List<Source> found = new ArrayList<>();
    boolean byLinesAlone = false;
    boolean complete = true;
    boolean readable = true;
    boolean binaryOutput = false;
    for (String name : names) {
      ScannedFile file = actual.get(name);
      complete &= file != null && expected.containsKey(name);
      readable &= file == null || file.text() != null;
      if (file != null && file.text() != null) {
        found.add(hasForm ? Source.exact(file) : Source.shown(file));
        byLinesAlone |= !hasForm && !file.form().isEmpty();
        binaryOutput |= file.binary();
      }
    }
    List<Source> wanted = new ArrayList<>();
    boolean binaryExpected = false;
    for (String name : names) {
      TextFile file = expected.get(name);
      if (file != null) {
        wanted.add(Source.forgiving(file, forms.getOrDefault(name, List.of()), found));
        binaryExpected |= file.binary();
      }
    }
    // Where text has gained or lost a NUL, its lines show more than a byte offset would.
    boolean binary = (binaryOutput || found.isEmpty()) && (binaryExpected || wanted.isEmpty());
    Group group = new Group(groupName, wanted, found, binary);
    boolean same =
        (complete || (anywhere && !names.stream().anyMatch(this::isBinary)))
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
              expected.get(name),
              encodedNames.get(name),
              forms.getOrDefault(name, List.of()),
              byLinesAlone,
              same));
    }
  }

  /** Its offsets change with the codec, while the records that it leads to are compared anyway. */
  private boolean isIndex(String name) {
    ScannedFile found = actual.get(name);
    return found != null && !found.types().isEmpty() && OutputNames.isMapFileIndex(found.name());
  }

  private boolean isBinary(String name) {
    ScannedFile found = actual.get(name);
    TextFile wanted = expected.get(name);
    return (found != null && found.binary()) || (wanted != null && wanted.binary());
  }

  private String shownName(String storedName) {
    ScannedFile file = actual.get(storedName);
    return file == null || expected.containsKey(file.name()) ? storedName : file.name();
  }
}
