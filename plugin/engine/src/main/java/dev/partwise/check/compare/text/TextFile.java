package dev.partwise.check.compare.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * The facts about a local file that are collected in one quick pass over its bytes.
 *
 * @param lines the number of lines, including a last line that has no line feed
 * @param binary whether the file contains a NUL byte, other than as padding in text
 * @param paddedLine the number of the first line of text that has NUL bytes, or 0 if there is none
 * @param longestLine the length of the longest line, in bytes
 * @param ending the line break after the last line: LF, CRLF or none
 */
public record TextFile(
    Path path,
    long bytes,
    long lines,
    boolean binary,
    long paddedLine,
    long longestLine,
    boolean bom,
    boolean crlf,
    String ending) {

  public static final int LINE_LIMIT = 16 << 20;

  /** The words that messages use for a file that exceeds {@link #LINE_LIMIT}. */
  public static final String OVERLONG = "has a line longer than 16 MiB";

  static final String BOM = "\u00EF\u00BB\u00BF";
  static final int BLOCK = 1 << 16;

  /**
   * Matches content that shows a file to be binary, rather than text with stray NUL bytes. In text,
   * NUL bytes only appear at the end of a field, and there are no other control characters.
   */
  private static final Pattern NO_PADDING =
      Pattern.compile("\\A\\x00|\\x00[^\\x00\\s,;:|=]|[\\uFFFD\\x01-\\x08\\x0B\\x0C\\x0E-\\x1F]");

  public static TextFile scan(Path path) throws IOException {
    long bytes = 0;
    long lines = 0;
    long lineStart = 0;
    long longest = 0;
    long nulLine = 0;
    long nulLineStart = 0;
    boolean bom = false;
    boolean crlf = false;
    boolean lastCrlf = false;
    char last = '\n';
    try (InputStream in = Files.newInputStream(path)) {
      byte[] buffer = new byte[(int) Math.min(BLOCK, Files.size(path) + 1)];
      for (int read; (read = in.readNBytes(buffer, 0, buffer.length)) > 0; bytes += read) {
        // String.indexOf searches many bytes at a time, so it is faster than a loop over the
        // array.
        String block = new String(buffer, 0, read, ISO_8859_1);
        bom |= bytes == 0 && block.startsWith(BOM);
        int nul = nulLine == 0 ? block.indexOf(0) : -1;
        if (nul >= 0) {
          int before = block.lastIndexOf('\n', nul);
          nulLine =
              lines + 1 + block.substring(0, before + 1).chars().filter(c -> c == '\n').count();
          nulLineStart = before < 0 ? lineStart : bytes + before + 1;
        }
        for (int at = block.indexOf('\n'); at >= 0; at = block.indexOf('\n', at + 1)) {
          lastCrlf = (at == 0 ? last : block.charAt(at - 1)) == '\r';
          crlf |= lastCrlf;
          longest = Math.max(longest, bytes + at - lineStart);
          lineStart = bytes + at + 1;
          lines++;
        }
        last = block.charAt(read - 1);
      }
    }
    longest = Math.max(longest, bytes - lineStart);
    boolean open = last != '\n';
    String ending = open ? "" : lastCrlf ? "\r\n" : "\n";
    boolean padded = nulLine > 0 && !open && isPaddedText(path, nulLineStart);
    return new TextFile(
        path,
        bytes,
        open ? lines + 1 : lines,
        nulLine > 0 && !padded,
        padded ? nulLine : 0,
        longest,
        bom,
        crlf,
        ending);
  }

  /**
   * Whether the NUL bytes are stray padding in text, as opposed to binary numbers, UTF-16 or NUL
   * used as a separator.
   */
  private static boolean isPaddedText(Path path, long from) throws IOException {
    String block;
    try (InputStream in = Files.newInputStream(path)) {
      in.skipNBytes(from);
      block = new String(in.readNBytes(BLOCK), UTF_8);
    }
    String whole = block.substring(0, block.lastIndexOf('\n') + 1);
    return !whole.isEmpty() && !NO_PADDING.matcher(whole).find();
  }

  /** Returns a copy that is treated as text, even if it contains NUL bytes. */
  public TextFile asText() {
    return new TextFile(path, bytes, lines, false, paddedLine, longestLine, bom, crlf, ending);
  }

  /**
   * Whether the file has a line that is longer than {@link #LINE_LIMIT}, and so cannot be read by
   * lines.
   */
  public boolean overlong() {
    return longestLine > LINE_LIMIT;
  }
}
