package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Observation;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.ObservationLog;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Syncable;

/**
 * The output stream of a file that a job writes. It records failed writes, because a {@code
 * PrintWriter} around it would swallow the exception.
 */
final class ObservedStream extends OutputStream implements Syncable {
  private final OutputStream out;
  private final Path path;
  private final ObservationLog observations;
  private volatile boolean closed;

  ObservedStream(OutputStream out, Path path, ObservationLog observations) {
    this.out = out;
    this.path = path;
    this.observations = observations;
  }

  Path path() {
    return path;
  }

  boolean isClosed() {
    return closed;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException | FSError e) {
      noteFailure(e);
      throw e;
    }
  }

  @Override
  public void hflush() throws IOException {
    out.flush();
  }

  @Override
  public void hsync() throws IOException {
    if (out instanceof Syncable file) {
      file.hsync();
    }
  }

  @Override
  public void close() throws IOException {
    closed = true;
    try {
      out.close();
    } catch (IOException e) {
      noteFailure(e);
      throw e;
    }
  }

  private void noteFailure(Throwable failure) {
    // Ignore the FSError from a write to a stream that is already closed. Such a write is a
    // mistake in the user's code, but the data written before it is intact.
    if (!closed || failure instanceof IOException) {
      observations.add(
          new Observation.FailedWrite(TaskFileTracker.show(path), Stacks.describe(failure)));
    }
  }
}
