package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/**
 * Applies HDFS's rules to an {@code hdfs:} path even when the driver accesses it through the local
 * {@code FileSystem} object.
 */
@Hooks(Layer.STAND_IN)
public final class ForeignPathHooks {
  private static final String LOCAL = "fs.ChecksumFileSystem";

  private ForeignPathHooks() {}

  @Around(in = LOCAL)
  public static FSDataOutputStream create(
      MethodHandle stock,
      ChecksumFileSystem files,
      Path path,
      FsPermission mode,
      boolean overwrite,
      boolean createParent,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws Throwable {
    FileSystem hdfs = hdfsOf(files, path);
    if (hdfs == null) {
      return (FSDataOutputStream)
          stock.invokeExact(
              files,
              path,
              mode,
              overwrite,
              createParent,
              bufferSize,
              replication,
              blockSize,
              progress);
    }
    return createParent
        ? hdfs.create(path, mode, overwrite, bufferSize, replication, blockSize, progress)
        : hdfs.createNonRecursive(
            path, mode, overwrite, bufferSize, replication, blockSize, progress);
  }

  /**
   * Supports appending to a remote path that is redirected to the local disk. Hadoop's local file
   * system would refuse to append, although the remote file system allows it.
   */
  @Around(in = LOCAL)
  public static FSDataOutputStream append(
      MethodHandle stock,
      ChecksumFileSystem files,
      Path path,
      int bufferSize,
      Progressable progress)
      throws Throwable {
    FileSystem other = ownerOf(files, path);
    return other == null
        ? (FSDataOutputStream) stock.invokeExact(files, path, bufferSize, progress)
        : other.append(path, bufferSize, progress);
  }

  @Around(in = LOCAL)
  public static boolean truncate(
      MethodHandle stock, ChecksumFileSystem files, Path path, long length) throws Throwable {
    FileSystem other = ownerOf(files, path);
    return other == null
        ? (boolean) stock.invokeExact(files, path, length)
        : other.truncate(path, length);
  }

  @Around(in = LOCAL)
  public static boolean rename(MethodHandle stock, ChecksumFileSystem files, Path from, Path to)
      throws Throwable {
    FileSystem hdfs = hdfsOf(files, from) == null ? hdfsOf(files, to) : hdfsOf(files, from);
    return hdfs == null ? (boolean) stock.invokeExact(files, from, to) : hdfs.rename(from, to);
  }

  @Around(in = LOCAL)
  public static boolean delete(
      MethodHandle stock, ChecksumFileSystem files, Path path, boolean recursive) throws Throwable {
    FileSystem hdfs = hdfsOf(files, path);
    return hdfs == null
        ? (boolean) stock.invokeExact(files, path, recursive)
        : hdfs.delete(path, recursive);
  }

  @Around(in = LOCAL)
  public static boolean mkdirs(MethodHandle stock, ChecksumFileSystem files, Path path)
      throws Throwable {
    FileSystem hdfs = hdfsOf(files, path);
    return hdfs == null ? (boolean) stock.invokeExact(files, path) : hdfs.mkdirs(path);
  }

  private static @Nullable FileSystem ownerOf(ChecksumFileSystem files, Path path) {
    FileSystem hdfs = hdfsOf(files, path);
    boolean elsewhere =
        files.getRawFileSystem() instanceof RawLocalFileSystem raw
            && !Locations.isLocal(StandInHooks.qualified(raw, path).toUri());
    return hdfs == null && elsewhere ? files.getRawFileSystem() : hdfs;
  }

  private static @Nullable FileSystem hdfsOf(ChecksumFileSystem files, @Nullable Path path) {
    return path != null
            && files.getRawFileSystem() instanceof RawLocalFileSystem raw
            && HdfsStandIn.serves(raw, path)
        ? new HdfsStandIn(raw)
        : null;
  }
}
