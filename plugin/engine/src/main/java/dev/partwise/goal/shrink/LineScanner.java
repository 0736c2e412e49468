package dev.partwise.goal.shrink;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads the lines of a file in a fixed amount of memory. As in Hadoop, a line ends at LF, CR or
 * CRLF.
 */
final class LineScanner {
  private static final int BLOCK = 1 << 16;

  /**
   * Receives each line, including its line ending. A line that spans two blocks of the file arrives
   * in several calls.
   */
  interface Receiver {
    void take(long line, byte[] bytes, int start, int end) throws IOException;
  }

  private LineScanner() {}

  /** Passes each line to the receiver, numbered from 0, and returns the number of lines. */
  static long scan(Path file, Receiver receiver) throws IOException {
    long line = 0;
    byte last = 0;
    boolean any = false;
    byte[] block = new byte[(int) Math.min(BLOCK, Files.size(file) + 1)];
    try (InputStream in = Files.newInputStream(file)) {
      for (int length; (length = in.read(block)) > 0; any = true) {
        int start = 0;
        for (int at = 0; at < length; last = block[at++]) {
          if (last == '\n' || (last == '\r' && block[at] != '\n')) {
            receiver.take(line++, block, start, at);
            start = at;
          }
        }
        receiver.take(line, block, start, length);
      }
    }
    return any ? line + 1 : 0;
  }
}
