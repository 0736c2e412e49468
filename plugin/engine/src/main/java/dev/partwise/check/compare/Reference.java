package dev.partwise.check.compare;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.Source;
import dev.partwise.check.compare.text.TextFile;
import dev.partwise.protocol.FileFormat;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.OutputNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The output that another output is compared with. The keys of all its maps are the names from
 * {@link ExpectedFolder#byStoredName}.
 *
 * @param forms the known record types or line endings of each file
 * @param encodedNames the names of the files that are stored still compressed or binary
 */
record Reference(
    Map<String, TextFile> files,
    Map<String, List<String>> forms,
    Map<String, String> encodedNames,
    Origin origin) {
  /** Where the files come from, which decides how strictly they are read. */
  enum Origin {
    /** The output of another run, in which every byte counts. */
    RUN,
    /**
     * An {@code expected/} folder, in which git or an editor may have changed line endings or added
     * a byte order mark.
     */
    EXPECTED,
    /** A folder that another program wrote. Only its lines are compared, without hidden values. */
    FOLDER
  }

  private Reference(Origin origin) {
    this(new HashMap<>(), new HashMap<>(), new HashMap<>(), origin);
  }

  boolean stored() {
    return origin != Origin.RUN;
  }

  static Reference linesOf(List<ScannedFile> files) {
    Reference reference = new Reference(Origin.FOLDER);
    ExpectedFolder.byStoredName(files)
        .forEach((name, file) -> reference.files.put(name, requireNonNull(file.text())));
    return reference;
  }

  static Reference of(List<ScannedFile> run) {
    Reference reference = new Reference(Origin.RUN);
    ExpectedFolder.byStoredName(run)
        .forEach(
            (name, file) -> {
              reference.files.put(name, requireNonNull(file.text()));
              reference.forms.put(name, file.form());
            });
    return reference;
  }

  /**
   * Reads an {@code expected/} folder.
   *
   * @param output the run's output, which also has decoded copies of any compressed or binary files
   *     in the folder
   */
  static Reference of(ExpectedFolder folder, List<ScannedFile> output) throws IOException {
    Reference reference = new Reference(Origin.EXPECTED);
    Map<String, ScannedFile> actual = ExpectedFolder.byStoredName(output);
    for (Map.Entry<String, Path> file : folder.list().entrySet()) {
      String name = file.getKey();
      boolean placeholder = name.equals(ExpectedFolder.PLACEHOLDER) && !actual.containsKey(name);
      if (name.equals(RecordTypesFile.NAME)) {
        reference.forms.putAll(RecordTypesFile.read(file.getValue()));
      } else if (!placeholder
          && !OutputNames.isMarker(name)
          && !FileFormat.isParquetSummary(file.getValue())) {
        reference.files.put(name, TextFile.scan(file.getValue()));
      }
    }
    for (Map.Entry<String, ScannedFile> file : actual.entrySet()) {
      reference.useDecodedCopy(file.getKey(), file.getValue());
    }
    return reference;
  }

  /**
   * Whether the record types and line endings of these files are known, so that they can be
   * compared too.
   */
  boolean knowsForm(List<String> names) {
    return !stored()
        || names.stream().anyMatch(name -> files.containsKey(name) && forms.containsKey(name));
  }

  List<String> form(String name) {
    return forms.getOrDefault(name, List.of());
  }

  /**
   * Returns how to read one reference file for the comparison.
   *
   * @param found the output files that it is compared with
   */
  Source source(String name, List<Source> found) {
    TextFile file = requireNonNull(files.get(name));
    if (origin == Origin.FOLDER) {
      return Source.forgiving(file, List.of(), found).withoutHidden();
    }
    return stored() ? Source.forgiving(file, form(name), found) : Source.exact(file, form(name));
  }

  /**
   * If {@code expected/} contains the compressed file or SequenceFile itself, uses its decoded
   * lines instead of its bytes.
   */
  private void useDecodedCopy(String storedName, ScannedFile actual) throws IOException {
    if (actual.file().content() instanceof OutputFile.Content.Decoded decoded
        && decoded.expected() != null
        && !files.containsKey(storedName)
        && files.remove(actual.name()) != null) {
      TextFile lines = TextFile.scan(Path.of(decoded.expected().file()));
      files.put(storedName, lines);
      forms.put(storedName, ScannedFile.formOf(decoded.expected().types(), lines));
      encodedNames.put(storedName, actual.name());
    }
  }
}
