package dev.partwise.worker.driver.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** A stream into whichever log file is open. It is cut off before it can fill a disk. */
final class LogFile extends OutputStream {
  private static final long LIMIT_BYTES = 256L << 20;

  private OutputStream file = nullOutputStream();
  private long written;

  synchronized void open(Path path) throws IOException {
    // Not buffered, so that it is complete when the JVM is killed.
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
      file.write(("\nThe log stops here, at " + (LIMIT_BYTES >> 20) + " MiB.\n").getBytes(UTF_8));
      finish();
    }
  }
}
