package dev.partwise.check.compare.text;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.OutputFile.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An output file, together with facts about its content such as the number of lines.
 *
 * @param text the facts about the content, or null if the file could not be decoded or was not
 *     fetched from the cluster
 */
public record ScannedFile(OutputFile file, @Nullable TextFile text) {

  /** Matches the package in a fully qualified class name. */
  private static final String PACKAGE = "\\b([a-z]\\w*\\.)+(?=[A-Z])";

  public static List<ScannedFile> scan(List<OutputFile> files) throws IOException {
    long bytes = 0;
    for (OutputFile file : files) {
      bytes += file.bytes();
    }
    return EachFile.read(files, EachFile.threadsFor(bytes), ScannedFile::scan);
  }

  /**
   * Copies the content of the files to another folder, so that the next run does not overwrite it,
   * and returns the copies.
   */
  public static List<ScannedFile> copy(List<ScannedFile> files, Path folder) throws IOException {
    List<ScannedFile> copies = new ArrayList<>();
    for (ScannedFile file : files) {
      Path copy = Files.createDirectories(folder).resolve(Integer.toString(copies.size()));
      copies.add(scan(file.file, Files.copy(requireNonNull(file.text).path(), copy)));
    }
    return copies;
  }

  /**
   * Returns the given output files with their content replaced by that of the file of the same name
   * in {@code folder}. A file that is not in that folder keeps its content.
   */
  public static List<ScannedFile> withLinesIn(Path folder, List<ScannedFile> files)
      throws IOException {
    List<ScannedFile> others = new ArrayList<>();
    for (ScannedFile file : files) {
      Path lines = folder.resolve(file.name());
      others.add(Files.exists(lines) ? scan(file.file, lines) : file);
    }
    return others;
  }

  private static ScannedFile scan(OutputFile file) throws IOException {
    if (file.content() instanceof Content.Plain plain) {
      return scan(file, Path.of(plain.file()));
    }
    return file.content() instanceof Content.Decoded decoded
        ? scan(file, Path.of(decoded.file()))
        : new ScannedFile(file, null);
  }

  private static ScannedFile scan(OutputFile file, Path lines) throws IOException {
    ScannedFile scanned = new ScannedFile(file, TextFile.scan(lines));
    return scanned.origin().isText() ? scanned.asText() : scanned;
  }

  /** Returns a copy that is compared as text, even if its bytes look binary. */
  public ScannedFile asText() {
    return text == null ? this : new ScannedFile(file, text.asText());
  }

  public OutputFile.Origin origin() {
    return file.content() instanceof Content.Plain plain
        ? plain.origin()
        : OutputFile.Origin.UNKNOWN;
  }

  /**
   * Returns a copy without the package names in its record types, so that moving a class to another
   * package is no difference.
   */
  public ScannedFile withoutPackages() {
    if (!(file.content() instanceof Content.Decoded decoded)) {
      return this;
    }
    List<String> types =
        decoded.types().stream().map(type -> type.replaceAll(PACKAGE, "")).toList();
    return new ScannedFile(
        new OutputFile(
            file.name(),
            file.bytes(),
            new Content.Decoded(decoded.file(), types, decoded.json(), decoded.expected()),
            file.task()),
        text);
  }

  public String name() {
    return file.name();
  }

  public boolean json() {
    return file.content() instanceof Content.Decoded decoded && decoded.json();
  }

  /**
   * Returns the file's format and record types, or an empty list if the job wrote the file as text.
   */
  public List<String> types() {
    return file.content() instanceof Content.Decoded decoded ? decoded.types() : origin().types();
  }

  /**
   * Returns the facts about the file that its lines do not show: its record types, or for a text
   * file its line endings and byte order mark.
   */
  public List<String> form() {
    return text == null || binary() ? List.of() : formOf(types(), text);
  }

  /**
   * Returns the facts about a file that its lines do not show: its record types, or for a text file
   * its line endings and byte order mark.
   *
   * @param types the file's record types, or an empty list for a text file
   */
  public static List<String> formOf(List<String> types, TextFile text) {
    if (!types.isEmpty()) {
      return types;
    }
    List<String> form = new ArrayList<>();
    if (text.bom()) {
      form.add("a byte order mark");
    }
    if (text.crlf()) {
      form.add("CRLF line ends");
    }
    if (text.ending().isEmpty()) {
      form.add("no line break at the end");
    }
    return form;
  }

  /** Whether the file is compressed or contains binary records. */
  public boolean encoded() {
    return file.content() instanceof Content.Decoded
        || file.content() instanceof Content.Unreadable;
  }

  /**
   * Whether the file is binary and cannot be decoded into lines, so that it is compared by its
   * bytes.
   */
  public boolean binary() {
    return text != null && text.binary() && !encoded();
  }

  /** Whether the file is known to contain no records. */
  public boolean isEmpty() {
    return text != null && text.bytes() == 0;
  }
}
