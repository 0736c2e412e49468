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
 * An output file with its local content.
 *
 * @param text null if it could not be decoded, or was left on the cluster
 */
public record ScannedFile(OutputFile file, @Nullable TextFile text) {

  /** The package in the name of a class. */
  private static final String PACKAGE = "\\b([a-z]\\w*\\.)+(?=[A-Z])";

  public static List<ScannedFile> scan(List<OutputFile> files) throws IOException {
    long bytes = 0;
    for (OutputFile file : files) {
      bytes += file.bytes();
    }
    return EachFile.read(files, EachFile.threadsFor(bytes), ScannedFile::scan);
  }

  /**
   * Returns the same files with their lines in another folder, where the next run leaves them
   * alone.
   */
  public static List<ScannedFile> copy(List<ScannedFile> files, Path folder) throws IOException {
    List<ScannedFile> copies = new ArrayList<>();
    for (ScannedFile file : files) {
      Path copy = Files.createDirectories(folder).resolve(Integer.toString(copies.size()));
      copies.add(scan(file.file, Files.copy(requireNonNull(file.text).path(), copy)));
    }
    return copies;
  }

  /** Returns the same files, each with its lines from a folder if that has them under its name. */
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

  /** Returns it as a file that is compared by its lines, whatever its bytes. */
  public ScannedFile asText() {
    return text == null ? this : new ScannedFile(file, text.asText());
  }

  public OutputFile.Origin origin() {
    return file.content() instanceof Content.Plain plain
        ? plain.origin()
        : OutputFile.Origin.UNKNOWN;
  }

  /** Returns it with its types named as they would be in any package. */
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

  /** Returns the format and the types of its records; none if the job wrote it as text. */
  public List<String> types() {
    return file.content() instanceof Content.Decoded decoded ? decoded.types() : origin().types();
  }

  /** Returns what a copy of its lines does not say for sure, one fact in a line. */
  public List<String> form() {
    return text == null || binary() ? List.of() : formOf(types(), text);
  }

  /** The same for any file, of which {@code types} are none if it holds text. */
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

  /** Whether it is compressed or holds binary records. */
  public boolean encoded() {
    return file.content() instanceof Content.Decoded
        || file.content() instanceof Content.Unreadable;
  }

  /** Whether it has no lines to speak of. */
  public boolean binary() {
    return text != null && text.binary() && !encoded();
  }

  /** Whether it is known to hold no record. */
  public boolean isEmpty() {
    return text != null && text.bytes() == 0;
  }
}
