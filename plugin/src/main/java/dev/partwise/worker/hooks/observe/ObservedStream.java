package dev.partwise.worker.hooks.observe;

import dev.partwise.model.Observation;
import dev.partwise.worker.hooks.Observations;
import dev.partwise.worker.log.Stacks;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Syncable;

/** A file being written. It notes a failed write, which a {@code PrintWriter} would swallow. */
final class ObservedStream extends OutputStream implements Syncable {
  private final OutputStream out;
  private final Path path;
  private final Observations observations;
  private volatile boolean closed;

  ObservedStream(OutputStream out, Path path, Observations observations) {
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
    // A late write to a closed stream is the user's slip, and loses nothing that was accepted.
    if (!closed || failure instanceof IOException) {
      observations.add(new Observation.FailedWrite(TaskFiles.show(path), Stacks.describe(failure)));
    }
  }
}
