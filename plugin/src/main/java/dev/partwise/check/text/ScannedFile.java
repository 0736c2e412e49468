package dev.partwise.check.text;

import dev.partwise.model.OutputFile;
import dev.partwise.model.OutputFile.Content;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An output file with its local content.
 *
 * @param text null if it could not be decoded, or was left on the cluster
 */
public record ScannedFile(OutputFile file, @Nullable TextFile text) {

  public static List<ScannedFile> scan(List<OutputFile> files) throws IOException {
    long bytes = 0;
    for (OutputFile file : files) {
      bytes += file.bytes();
    }
    return EachFile.read(files, EachFile.threadsFor(bytes), ScannedFile::scan);
  }

  private static ScannedFile scan(OutputFile file) throws IOException {
    TextFile text = null;
    if (file.content() instanceof Content.Plain plain) {
      text = TextFile.scan(Path.of(plain.file()));
    } else if (file.content() instanceof Content.Decoded decoded) {
      text = TextFile.scan(Path.of(decoded.file()));
    }
    return new ScannedFile(file, text);
  }

  public String name() {
    return file.name();
  }

  public boolean json() {
    return file.content() instanceof Content.Decoded decoded && decoded.json();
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
