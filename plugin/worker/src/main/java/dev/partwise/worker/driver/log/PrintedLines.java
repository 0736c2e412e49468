package dev.partwise.worker.driver.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Forwards what a driver prints to the log, and keeps the last lines to show on the console. */
final class PrintedLines extends OutputStream {
  private static final int KEPT_BYTES = 16 << 10;
  private static final int KEPT_LINES = 20;

  private final OutputStream log;
  private final byte[] tail = new byte[2 * KEPT_BYTES];
  private final OutputStream driversOwn;
  private final BooleanSupplier inTask;
  private int size;

  PrintedLines(OutputStream log, OutputStream driversOwn, BooleanSupplier inTask) {
    this.driversOwn = driversOwn;
    this.inTask = inTask;
    this.log = log;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    log.write(bytes, offset, length);
    keep(bytes, offset, length);
  }

  boolean isInTask() {
    return inTask.getAsBoolean();
  }

  /**
   * Adds bytes to the captured output of the driver, as if the driver had printed them. This method
   * does not write the bytes to the log, because the log already has them.
   */
  synchronized void keep(byte[] bytes, int offset, int length) {
    int kept = Math.min(length, KEPT_BYTES);
    if (size + kept > tail.length) {
      System.arraycopy(tail, size - KEPT_BYTES, tail, 0, KEPT_BYTES);
      size = KEPT_BYTES;
    }
    System.arraycopy(bytes, offset + length - kept, tail, size, kept);
    size += kept;
    // Exclude what tasks print, since on a cluster it would not reach the driver's output.
    if (!isInTask()) {
      try {
        driversOwn.write(bytes, offset, length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public synchronized void close() throws IOException {
    driversOwn.close();
  }

  synchronized List<String> last() {
    String text = WorkingFolder.relativize(new String(tail, 0, size, UTF_8));
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    return List.copyOf(lines.subList(Math.max(0, lines.size() - KEPT_LINES), lines.size()));
  }
}
