package dev.partwise.check.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What one quick pass over a local file shows.
 *
 * @param lines its line feeds, and one more if the last line has none
 * @param binary whether it holds a NUL byte
 * @param longestLine in bytes
 * @param ending the line break after its last line: LF, CRLF or none
 */
public record TextFile(
    Path path,
    long bytes,
    long lines,
    boolean binary,
    long longestLine,
    boolean bom,
    boolean crlf,
    String ending) {

  public static final int LINE_LIMIT = 16 << 20;

  /** The limit, for messages. */
  public static final String OVERLONG = "has a line longer than 16 MiB";

  static final String BOM = "\u00EF\u00BB\u00BF";
  static final int BLOCK = 1 << 16;

  public static TextFile scan(Path path) throws IOException {
    long bytes = 0;
    long lines = 0;
    long lineStart = 0;
    long longest = 0;
    boolean binary = false;
    boolean bom = false;
    boolean crlf = false;
    boolean lastCrlf = false;
    char last = '\n';
    try (InputStream in = Files.newInputStream(path)) {
      byte[] buffer = new byte[(int) Math.min(BLOCK, Files.size(path) + 1)];
      for (int read; (read = in.readNBytes(buffer, 0, buffer.length)) > 0; bytes += read) {
        // The JVM searches a string many bytes at a time, which it does not do for a loop.
        String block = new String(buffer, 0, read, ISO_8859_1);
        bom |= bytes == 0 && block.startsWith(BOM);
        binary |= block.indexOf(0) >= 0;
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
    return new TextFile(path, bytes, open ? lines + 1 : lines, binary, longest, bom, crlf, ending);
  }

  /** Whether a line is too long to be read. */
  public boolean overlong() {
    return longestLine > LINE_LIMIT;
  }
}
