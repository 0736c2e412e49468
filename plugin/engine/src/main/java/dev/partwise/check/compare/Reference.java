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
 */
record Reference(
    Map<String, TextFile> files,
    Map<String, List<String>> forms,
    Map<String, String> encodedNames,
    Origin origin) {
  /** Where the files come from, which decides how strictly they are read. */
  enum Origin {
    /** Another run, in which every byte counts. */
    RUN,
    /** An {@code expected/} folder, which has been through git and editors. */
    EXPECTED,
    /**
     * A folder from elsewhere, of which only the lines count, and not the values that those hide.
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

  /** Takes the output too, with which any encoded files of the folder were decoded. */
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

  /** Whether it says all about these files' types and line ends. */
  boolean knowsForm(List<String> names) {
    return !stored()
        || names.stream().anyMatch(name -> files.containsKey(name) && forms.containsKey(name));
  }

  List<String> form(String name) {
    return forms.getOrDefault(name, List.of());
  }

  /** Returns one of its files, as it is compared with what was {@code found}. */
  Source source(String name, List<Source> found) {
    TextFile file = requireNonNull(files.get(name));
    if (origin == Origin.FOLDER) {
      return Source.forgiving(file, List.of(), found).withoutHidden();
    }
    return stored() ? Source.forgiving(file, form(name), found) : Source.exact(file, form(name));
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
