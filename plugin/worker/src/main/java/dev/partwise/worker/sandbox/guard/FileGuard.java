package dev.partwise.worker.sandbox.guard;

import static dev.partwise.worker.sandbox.guard.ForeignDelete.Route.HADOOP;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * Asks {@link ForeignDelete} to check each change that is made through Hadoop's local file system.
 * All of Hadoop's APIs, including {@code FileContext}, end up in the methods that are hooked here.
 */
@Hooks(Layer.GUARD)
public final class FileGuard {

  private static final String RAW = "fs.RawLocalFileSystem";
  private static final String FILE_UTIL = "fs.FileUtil";

  private FileGuard() {}

  @Around(in = RAW)
  public static void setPermission(
      MethodHandle stock, RawLocalFileSystem raw, Path path, FsPermission mode) throws Throwable {
    checkAttributes(raw, path);
    stock.invokeExact(raw, path, mode);
  }

  @Around(in = FILE_UTIL)
  public static void setPermission(MethodHandle stock, File file, FsPermission mode)
      throws Throwable {
    ForeignDelete.current().checkAttributes(absolute(file), HADOOP);
    stock.invokeExact(file, mode);
  }

  @Before(in = FILE_UTIL)
  public static void chmod(String file, String mode, boolean recursive) throws IOException {
    ForeignDelete.current().checkAttributes(absolute(new File(file)), HADOOP);
  }

  @Before(in = RAW)
  public static void setTimes(RawLocalFileSystem raw, Path path, long changed, long read)
      throws IOException {
    checkAttributes(raw, path);
  }

  @Before(in = RAW)
  public static void setOwner(RawLocalFileSystem raw, Path path, String user, String group)
      throws IOException {
    checkAttributes(raw, path);
  }

  @Around(in = RAW)
  public static OutputStream createOutputStreamWithMode(
      MethodHandle stock, RawLocalFileSystem raw, Path path, boolean append, FsPermission mode)
      throws Throwable {
    File file = raw.pathToFile(path);
    boolean existed = file.exists();
    ForeignDelete.current().checkStandIn(raw, path);
    ForeignDelete.current().checkOverwrite(absolute(file), HADOOP);
    OutputStream out = (OutputStream) stock.invokeExact(raw, path, append, mode);
    noteCreated(!existed, file);
    return out;
  }

  @Around(in = RAW)
  public static boolean mkOneDirWithMode(
      MethodHandle stock, RawLocalFileSystem raw, Path path, File folder, FsPermission mode)
      throws Throwable {
    if (!folder.exists()) {
      ForeignDelete.current().checkStandIn(raw, path);
    }
    boolean made = (boolean) stock.invokeExact(raw, path, folder, mode);
    noteCreated(made, folder);
    return made;
  }

  @Around(in = RAW)
  public static boolean rename(MethodHandle stock, RawLocalFileSystem raw, Path from, Path to)
      throws Throwable {
    File target = raw.pathToFile(to);
    boolean existed = target.exists();
    ForeignDelete.current().checkRemoval(absolute(raw.pathToFile(from)), HADOOP);
    ForeignDelete.current().checkStandIn(raw, to);
    ForeignDelete.current().checkReplacement(absolute(target), HADOOP);
    boolean renamed = (boolean) stock.invokeExact(raw, from, to);
    noteCreated(renamed && !existed, target);
    return renamed;
  }

  @Around(in = RAW)
  public static boolean delete(
      MethodHandle stock, RawLocalFileSystem raw, Path path, boolean recursive) throws Throwable {
    ForeignDelete.current().checkRemoval(absolute(raw.pathToFile(path)), HADOOP);
    return (boolean) stock.invokeExact(raw, path, recursive);
  }

  @Around(in = RAW)
  public static boolean truncate(MethodHandle stock, RawLocalFileSystem raw, Path path, long length)
      throws Throwable {
    ForeignDelete.current().checkOverwrite(absolute(raw.pathToFile(path)), HADOOP);
    return (boolean) stock.invokeExact(raw, path, length);
  }

  @Around(
      in = FILE_UTIL,
      method = {"fullyDelete", "fullyDeleteContents"})
  public static boolean fullyDelete(MethodHandle stock, File folder, boolean grantPermissions)
      throws Throwable {
    ForeignDelete.current().checkRemoval(absolute(folder), HADOOP);
    return (boolean) stock.invokeExact(folder, grantPermissions);
  }

  @Around(in = FILE_UTIL)
  public static boolean copy(
      MethodHandle stock,
      FileSystem files,
      FileStatus from,
      File to,
      boolean move,
      Configuration conf)
      throws Throwable {
    boolean existed = to.exists();
    ForeignDelete.current().checkOverwrite(absolute(to), HADOOP);
    boolean copied = (boolean) stock.invokeExact(files, from, to, move, conf);
    noteCreated(copied && !existed, to);
    return copied;
  }

  @Around(in = FILE_UTIL)
  public static void replaceFile(MethodHandle stock, File from, File to) throws Throwable {
    ForeignDelete.current().checkRemoval(absolute(from), HADOOP);
    ForeignDelete.current().checkRemoval(absolute(to), HADOOP);
    stock.invokeExact(from, to);
  }

  private static void checkAttributes(RawLocalFileSystem raw, Path path) throws IOException {
    ForeignDelete.current().checkStandIn(raw, path);
    ForeignDelete.current().checkAttributes(absolute(raw.pathToFile(path)), HADOOP);
  }

  private static void noteCreated(boolean isNew, File file) throws IOException {
    if (isNew) {
      OwnedPaths.current().noteCreated(absolute(file));
    }
  }

  private static java.nio.file.Path absolute(File file) {
    return file.toPath().toAbsolutePath();
  }
}
