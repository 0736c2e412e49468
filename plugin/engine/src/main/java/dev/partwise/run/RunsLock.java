package dev.partwise.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A file lock that stops two builds from running one project's jobs at the same time. */
final class RunsLock implements Closeable {
  private final Path file;
  private final Runnable onWait;

  /**
   * A random token that this build writes into the lock file. If the token is still there when the
   * lock is taken again, no other build has held the lock meanwhile.
   */
  private final byte[] mark = UUID.randomUUID().toString().getBytes(UTF_8);

  private @Nullable FileChannel channel;

  RunsLock(Path file, Runnable onWait) {
    this.file = file;
    this.onWait = onWait;
  }

  /** Waits for the lock, and returns whether this build was also its previous holder. */
  boolean acquire() throws IOException {
    if (channel != null) {
      return true;
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    FileChannel opened =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    try {
      if (opened.tryLock() == null) {
        onWait.run();
        opened.lock();
      }
      ByteBuffer last = ByteBuffer.allocate(mark.length);
      opened.read(last, 0);
      opened.write(ByteBuffer.wrap(mark), 0);
      channel = opened;
      return Arrays.equals(last.array(), mark);
    } finally {
      if (channel == null) {
        opened.close();
      }
    }
  }

  /** Releases the lock, which may be acquired again. */
  @Override
  public void close() throws IOException {
    if (channel != null) {
      channel.close();
      channel = null;
    }
  }
}
