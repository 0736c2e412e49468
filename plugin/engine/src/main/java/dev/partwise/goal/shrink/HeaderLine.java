package dev.partwise.goal.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Guesses whether the first line of a file is a header. A header is kept in the shrunk input for
 * readability, even if the job does not need it. A wrong guess affects only that one line.
 */
final class HeaderLine {
  private static final int SAMPLED_BYTES = 1 << 16;
  private static final int SAMPLED_LINES = 20;

  /**
   * Patterns that usually match a data line but not a header: any digit, a number at the start of a
   * word, and a first character other than #.
   */
  private static final List<Pattern> SIGNS_OF_DATA =
      List.of(Pattern.compile("\\d"), Pattern.compile("\\b\\d"), Pattern.compile("^[^#]"));

  private HeaderLine() {}

  static boolean isLikelyIn(Path file) throws IOException {
    List<String> lines;
    try (InputStream in = Files.newInputStream(file)) {
      lines =
          new String(in.readNBytes(SAMPLED_BYTES), ISO_8859_1)
              .lines()
              .limit(SAMPLED_LINES)
              .toList();
    }
    return lines.size() > 1
        && !lines.get(0).isBlank()
        && SIGNS_OF_DATA.stream()
            .map(Pattern::asPredicate)
            .anyMatch(
                isData ->
                    !isData.test(lines.get(0))
                        && 2 * lines.stream().filter(isData).count() >= lines.size());
  }
}
