package dev.partwise.archetype;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/** The local file system, noting which output files are created and how many are open. */
public final class WatchedFileSystem extends LocalFileSystem {
  static final String USE = "fs.file.impl=" + WatchedFileSystem.class.getName();
  static final String UNCACHED = "fs.file.impl.disable.cache=true";
  static final String FULL_DISK = "watched.full=true";

  static final List<String> CREATED = new CopyOnWriteArrayList<>();
  static final AtomicInteger OPEN = new AtomicInteger();
  static final AtomicInteger MOST_OPEN = new AtomicInteger();

  static void reset() {
    CREATED.clear();
    OPEN.set(0);
    MOST_OPEN.set(0);
  }

  /** Stock Hadoop starts a process for this, which is too slow for a thousand files. */
  private static final class NoPermissions extends RawLocalFileSystem {
    @Override
    public void setPermission(Path path, FsPermission permission) {
      // The defaults will do.
    }
  }

  public WatchedFileSystem() {
    super(new NoPermissions());
  }

  @Override
  public FSDataOutputStream create(
      Path path,
      FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    FSDataOutputStream out =
        super.create(path, permission, overwrite, bufferSize, replication, blockSize, progress);
    String name = path.toUri().getPath();
    if (name.matches(".*/(tmp/mapred|staging)/.*|.*/_SUCCESS")) {
      return out;
    }
    CREATED.add(name);
    MOST_OPEN.accumulateAndGet(OPEN.incrementAndGet(), Math::max);
    return new FSDataOutputStream(out, null) {
      @Override
      public void close() throws IOException {
        super.close();
        OPEN.decrementAndGet();
        if (getConf().getBoolean("watched.full", false)) {
          throw new IOException("No space left on device");
        }
      }
    };
  }
}
