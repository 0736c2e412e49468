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
 * The output that a job's output is compared with, such as {@code expected/} or the output of an
 * earlier run. Each map is keyed by the name that a file would have in {@code expected/}.
 *
 * @param forms the known record types or line endings of each file
 * @param encodedNames the names of the files that are stored still compressed or binary
 */
record Reference(
    Map<String, TextFile> files,
    Map<String, List<String>> forms,
    Map<String, String> encodedNames,
    Origin origin) {
  /**
   * Where the reference output of a comparison comes from. This decides which differences, such as
   * in line endings, are ignored.
   */
  enum Origin {
    /** The reference is the output of another run of the job, so every byte must match. */
    RUN,
    /**
     * The reference is an {@code expected/} folder. Git or an editor may have changed its line
     * endings or added a byte order mark, so these changes are ignored.
     */
    EXPECTED,
    /**
     * The reference is a folder that another program wrote. Only the text of its records is
     * compared, and not the record types or any fields that the text omits.
     */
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
   * @param output the run's output files. They are needed when {@code expected/} contains a
   *     compressed or binary file, because the worker has attached that file's decoded text to the
   *     output file of the same name.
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
   * Returns a reader's view of one reference file, with the adjustments that it needs, such as
   * ignoring carriage returns that git added.
   *
   * @param found the output files that the reference file is compared with
   */
  Source source(String name, List<Source> found) {
    TextFile file = requireNonNull(files.get(name));
    if (origin == Origin.FOLDER) {
      return Source.forgiving(file, List.of(), found).withoutHidden();
    }
    return stored() ? Source.forgiving(file, form(name), found) : Source.exact(file, form(name));
  }

  /**
   * Handles an {@code expected/} folder that contains a compressed file or a SequenceFile instead
   * of the usual text form. The comparison then uses the file's decoded lines, and not its bytes.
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
