package dev.partwise.check;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.Source;
import dev.partwise.check.compare.text.TextFile;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.util.List;

/**
 * Warns about NUL bytes in text output, which usually come from writing the whole array that {@code
 * getBytes()} returns.
 */
final class PaddedText {
  static final String ID = "padded-text";

  private PaddedText() {}

  static List<Finding> find(List<ScannedFile> output) throws IOException {
    for (ScannedFile file : output) {
      TextFile text = file.text();
      if (text != null && text.paddedLine() > 0 && !text.overlong() && file.types().isEmpty()) {
        try (RawLineReader lines = new RawLineReader(List.of(Source.shown(file)))) {
          String line;
          do {
            line = requireNonNull(lines.next());
          } while (lines.number() < text.paddedLine());
          return List.of(
              Finding.warning(
                  ID,
                  file.name() + " is a text file, but contains NUL bytes.",
                  List.of(
                      new Detail.Line(
                          file.name() + ":" + lines.number(),
                          Raw.excerpt(line, line.indexOf(0)),
                          Detail.keyOf(Raw.start(line)))),
                  "Unless the NUL bytes come from the input, the likely cause is getBytes(), which returns an array that is longer than the content. Use the array only up to getLength(), or call copyBytes()."));
        }
      }
    }
    return List.of();
  }
}
