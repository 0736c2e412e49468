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
 * The output that another is held against. All its maps go by the names of {@link
 * ExpectedFolder#byStoredName}.
 *
 * @param forms what is known of a file's types and line ends
 * @param encodedNames the names under which files are stored undecoded
 * @param stored whether it has been through git and editors, as {@code expected/} has
 * @param linesOnly whether the values that its lines hide do not count
 */
record Reference(
    Map<String, TextFile> files,
    Map<String, List<String>> forms,
    Map<String, String> encodedNames,
    boolean stored,
    boolean linesOnly) {
  private Reference(boolean stored, boolean linesOnly) {
    this(new HashMap<>(), new HashMap<>(), new HashMap<>(), stored, linesOnly);
  }

  static Reference linesOf(List<ScannedFile> files) {
    Reference reference = new Reference(true, true);
    ExpectedFolder.byStoredName(files)
        .forEach((name, file) -> reference.files.put(name, requireNonNull(file.text())));
    return reference;
  }

  static Reference of(List<ScannedFile> run) {
    Reference reference = new Reference(false, false);
    ExpectedFolder.byStoredName(run)
        .forEach(
            (name, file) -> {
              reference.files.put(name, requireNonNull(file.text()));
              reference.forms.put(name, file.form());
            });
    return reference;
  }

  /** Takes the output too, with which any encoded files of the folder were decoded. */
  static Reference of(ExpectedFolder folder, List<ScannedFile> output) throws IOException {
    Reference reference = new Reference(true, false);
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

  /** Whether it says all about these files' types and line ends. */
  boolean knowsForm(List<String> names) {
    return !stored
        || names.stream().anyMatch(name -> files.containsKey(name) && forms.containsKey(name));
  }

  List<String> form(String name) {
    return forms.getOrDefault(name, List.of());
  }

  /** Returns one of its files, as it is compared with what was {@code found}. */
  Source source(String name, List<Source> found) {
    TextFile file = requireNonNull(files.get(name));
    if (linesOnly) {
      return Source.forgiving(file, List.of(), found).withoutHidden();
    }
    return stored ? Source.forgiving(file, form(name), found) : Source.exact(file, form(name));
  }

  /** Where {@code expected/} has a compressed file or a SequenceFile itself, its lines count. */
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
