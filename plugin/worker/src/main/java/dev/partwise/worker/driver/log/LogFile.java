package dev.partwise.worker.driver.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * A stream that writes to the current job's log file. It stops at a size limit, so that a job
 * cannot fill the disk.
 */
final class LogFile extends OutputStream {
  private static final long LIMIT_BYTES = 256L << 20;

  private OutputStream file = nullOutputStream();
  private long written;

  synchronized void open(Path path) throws IOException {
    // Unbuffered, so that the log is complete even if the JVM is killed.
    file = new FileOutputStream(path.toFile(), true);
    written = 0;
  }

  synchronized void finish() throws IOException {
    file.close();
    file = nullOutputStream();
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    file.write(bytes, offset, length);
    written += length;
    if (written > LIMIT_BYTES && written - length <= LIMIT_BYTES) {
      file.write(
          ("\nThe rest of the log is omitted, because it reached the limit of "
                  + (LIMIT_BYTES >> 20)
                  + " MiB.\n")
              .getBytes(UTF_8));
      finish();
    }
  }
}
