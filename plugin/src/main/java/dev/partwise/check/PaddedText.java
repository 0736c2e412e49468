package dev.partwise.check;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.text.Lines;
import dev.partwise.check.text.Raw;
import dev.partwise.check.text.ScannedFile;
import dev.partwise.check.text.Source;
import dev.partwise.check.text.TextFile;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import java.io.IOException;
import java.util.List;

/** Finds NUL bytes in an output of text. */
final class PaddedText {
  static final String ID = "padded-text";

  private PaddedText() {}

  static List<Finding> find(List<ScannedFile> output) throws IOException {
    for (ScannedFile file : output) {
      TextFile text = file.text();
      if (text != null && text.paddedLine() > 0 && !text.overlong() && file.types().isEmpty()) {
        try (Lines lines = new Lines(List.of(Source.shown(file)))) {
          String line;
          do {
            line = requireNonNull(lines.next());
          } while (lines.number() < text.paddedLine());
          return List.of(
              Finding.warning(
                  ID,
                  file.name() + " is text with NUL bytes in it.",
                  List.of(
                      new Detail.Line(
                          file.name() + ":" + lines.number(), Raw.excerpt(line, line.indexOf(0)))),
                  "Unless they come from the input: the array of getBytes() is longer than its content. Use it only up to getLength(), or call copyBytes()."));
        }
      }
    }
    return List.of();
  }
}
