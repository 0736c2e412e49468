package dev.partwise.check.compare.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.protocol.HiddenValues;
import dev.partwise.protocol.wording.Raw;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines of several files, one file after the other, without decoding their bytes (see
 * {@link Raw}). No line may be longer than {@link TextFile#LINE_LIMIT}.
 */
public final class RawLineReader implements Closeable {
  private final Iterator<Source> sources;
  private InputStream in = InputStream.nullInputStream();
  private boolean dropsCr;
  private boolean restoresCr;
  private boolean dropsHidden;
  private byte[] buffer = new byte[1];
  private int start;
  private int end;
  private long number;

  public RawLineReader(List<Source> sources) {
    this.sources = sources.iterator();
  }

  /** Returns the next line without its line feed, or null after the last. */
  public @Nullable String next() throws IOException {
    int at = start;
    while (true) {
      for (; at < end; at++) {
        if (buffer[at] == '\n') {
          return take(dropsCr && at > start && buffer[at - 1] == '\r' ? at - 1 : at, at + 1);
        }
      }
      at -= start;
      if (!fill()) {
        if (end > 0) {
          return restoresCr ? take(end, end) + "\r" : take(end, end);
        }
        if (!sources.hasNext()) {
          return null;
        }
        open(sources.next());
      }
    }
  }

  /** Returns the number of the line that was read last, counting from 1. */
  public long number() {
    return number;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private String take(int lineEnd, int nextStart) {
    String line = new String(buffer, start, lineEnd - start, ISO_8859_1);
    start = nextStart;
    number++;
    return dropsHidden ? HiddenValues.stripFrom(line) : line;
  }

  /**
   * Moves the unread bytes to the front of the buffer, and reads more from the file. Returns false
   * at the end of the file.
   */
  private boolean fill() throws IOException {
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, end - start);
      end -= start;
      start = 0;
    } else if (end == buffer.length) {
      buffer = Arrays.copyOf(buffer, end + end / 2 + 1);
    }
    int read = in.read(buffer, end, Math.min(TextFile.BLOCK, buffer.length - end));
    end += Math.max(read, 0);
    return read > 0;
  }

  private void open(Source source) throws IOException {
    in.close();
    in = Files.newInputStream(source.file().path());
    if (source.has(Source.Adjustment.SKIP_BOM)) {
      in.skipNBytes(TextFile.BOM.length());
    }
    dropsCr = source.has(Source.Adjustment.DROP_CR);
    restoresCr = source.has(Source.Adjustment.RESTORE_CR);
    dropsHidden = source.has(Source.Adjustment.DROP_HIDDEN);
    buffer = new byte[(int) Math.min(TextFile.BLOCK, source.file().bytes() + 1)];
  }
}
