package dev.partwise.worker.hook.portable;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandle;
import java.net.URI;
import java.nio.channels.ClosedChannelException;
import java.util.Arrays;
import java.util.Comparator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/** Makes the local file system behave like HDFS wherever a job could notice the difference. */
@Hooks(Layer.PORTABLE)
public final class LikeHdfsHooks {

  private LikeHdfsHooks() {}

  /**
   * Sorts a folder's listing by name, as HDFS does. Otherwise the order of splits would depend on
   * the disk.
   */
  @Around(in = "fs.RawLocalFileSystem")
  public static FileStatus[] listStatus(
      MethodHandle stock, RawLocalFileSystem raw, org.apache.hadoop.fs.Path path) throws Throwable {
    FileStatus[] listing = (FileStatus[]) stock.invokeExact(raw, path);
    Arrays.sort(listing, Comparator.comparing(status -> status.getPath().getName()));
    return listing;
  }

  /**
   * Stops the local file system from writing {@code .crc} files. Existing checksums are still
   * verified.
   */
  @Around(in = "fs.LocalFileSystem")
  public static void initialize(
      MethodHandle stock, LocalFileSystem files, URI uri, Configuration conf) throws Throwable {
    stock.invokeExact(files, uri, conf);
    files.setWriteChecksum(false);
  }

  /**
   * Makes a write after {@code close} fail, as it does on HDFS. Normally the checksum stream
   * rejects such a write, but checksums are switched off here.
   */
  @Redirect(in = "fs.ChecksumFileSystem")
  public static FSDataOutputStream create(
      FileSystem raw,
      org.apache.hadoop.fs.Path file,
      FsPermission mode,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    return new FSDataOutputStream(
        new RefusingLateWrites(
            raw.create(file, mode, overwrite, bufferSize, replication, blockSize, progress)),
        null);
  }

  private static final class RefusingLateWrites extends FilterOutputStream {

    private boolean closed;

    RefusingLateWrites(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (closed) {
        throw new ClosedChannelException();
      }
      out.write(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
      closed = true;
      super.close();
    }
  }
}
