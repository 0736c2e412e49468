package dev.partwise.check.compare.sort;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * A temporary file of sorted entries. It is deleted when it is closed, or when the JVM is killed.
 */
final class SpillFile implements Cursor, Closeable {
  private static final int BLOCK = 1 << 15;
  private static final int HEADER = 3 * Integer.BYTES + Long.BYTES;
  private static final int LINE_IS_KEY = -1;

  private final SeekableByteChannel file;
  private final ByteBuffer buffer = ByteBuffer.allocate(BLOCK);
  private long remaining;
  private int heaviest;

  SpillFile(Path folder) throws IOException {
    Path path = Files.createTempFile(Files.createDirectories(folder), "sort-", ".tmp");
    file =
        Files.newByteChannel(
            path,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
  }

  /** Writes all entries to the file, and then rewinds the file for reading. */
  void write(Cursor entries) throws IOException {
    for (Entry entry; (entry = entries.next()) != null; remaining++) {
      heaviest = Math.max(heaviest, entry.weight());
      boolean lineIsKey = entry.key().equals(entry.line());
      if (buffer.remaining() < HEADER) {
        flush();
      }
      buffer.putInt(entry.key().length()).putInt(lineIsKey ? LINE_IS_KEY : entry.line().length());
      buffer.putInt(entry.origin()).putLong(entry.number());
      put(entry.key());
      if (!lineIsKey) {
        put(entry.line());
      }
    }
    flush();
    file.position(0);
    buffer.flip();
  }

  /**
   * Returns the most memory, in bytes, that reading this file needs: the buffer plus the largest
   * entry.
   */
  int weight() {
    return BLOCK + heaviest;
  }

  @Override
  public @Nullable Entry next() throws IOException {
    if (remaining == 0) {
      return null;
    }
    remaining--;
    fill(HEADER);
    int keyLength = buffer.getInt();
    int lineLength = buffer.getInt();
    int origin = buffer.getInt();
    long number = buffer.getLong();
    String key = get(keyLength);
    return new Entry(key, lineLength == LINE_IS_KEY ? key : get(lineLength), origin, number);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private void put(String raw) throws IOException {
    byte[] bytes = raw.getBytes(ISO_8859_1);
    int at = 0;
    while (at < bytes.length) {
      if (!buffer.hasRemaining()) {
        flush();
      }
      int length = Math.min(buffer.remaining(), bytes.length - at);
      buffer.put(bytes, at, length);
      at += length;
    }
  }

  private String get(int size) throws IOException {
    byte[] bytes = new byte[size];
    int at = 0;
    while (at < size) {
      fill(1);
      int length = Math.min(buffer.remaining(), size - at);
      buffer.get(bytes, at, length);
      at += length;
    }
    return new String(bytes, ISO_8859_1);
  }

  private void flush() throws IOException {
    buffer.flip();
    while (buffer.hasRemaining()) {
      file.write(buffer);
    }
    buffer.clear();
  }

  private void fill(int needed) throws IOException {
    while (buffer.remaining() < needed) {
      if (file.read(buffer.compact()) < 0) {
        throw new EOFException("A temporary file for sorting the output ended unexpectedly.");
      }
      buffer.flip();
    }
  }
}
