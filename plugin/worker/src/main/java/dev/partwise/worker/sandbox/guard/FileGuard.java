package dev.partwise.worker.sandbox.guard;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.sandbox.standin.StandInHooks;
import dev.partwise.worker.sandbox.standin.StandIns;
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
 * Guards the local file system. Every way to it, {@code FileContext} too, ends in these methods.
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
    OwnedPaths.current().checkAttributes(absolute(file));
    stock.invokeExact(file, mode);
  }

  @Before(in = FILE_UTIL)
  public static void chmod(String file, String mode, boolean recursive) throws IOException {
    OwnedPaths.current().checkAttributes(absolute(new File(file)));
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
    checkStandIn(raw, path);
    OwnedPaths.current().checkOverwrite(absolute(file));
    OutputStream out = (OutputStream) stock.invokeExact(raw, path, append, mode);
    noteCreated(!existed, file);
    return out;
  }

  @Around(in = RAW)
  public static boolean mkOneDirWithMode(
      MethodHandle stock, RawLocalFileSystem raw, Path path, File folder, FsPermission mode)
      throws Throwable {
    if (!folder.exists()) {
      checkStandIn(raw, path);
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
    OwnedPaths.current().checkRemoval(absolute(raw.pathToFile(from)));
    checkStandIn(raw, to);
    OwnedPaths.current().checkReplacement(absolute(target));
    boolean renamed = (boolean) stock.invokeExact(raw, from, to);
    noteCreated(renamed && !existed, target);
    return renamed;
  }

  @Around(in = RAW)
  public static boolean delete(
      MethodHandle stock, RawLocalFileSystem raw, Path path, boolean recursive) throws Throwable {
    OwnedPaths.current().checkRemoval(absolute(raw.pathToFile(path)));
    return (boolean) stock.invokeExact(raw, path, recursive);
  }

  @Around(in = RAW)
  public static boolean truncate(MethodHandle stock, RawLocalFileSystem raw, Path path, long length)
      throws Throwable {
    OwnedPaths.current().checkOverwrite(absolute(raw.pathToFile(path)));
    return (boolean) stock.invokeExact(raw, path, length);
  }

  @Around(
      in = FILE_UTIL,
      method = {"fullyDelete", "fullyDeleteContents"})
  public static boolean fullyDelete(MethodHandle stock, File folder, boolean grantPermissions)
      throws Throwable {
    OwnedPaths.current().checkRemoval(absolute(folder));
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
    OwnedPaths.current().checkOverwrite(absolute(to));
    boolean copied = (boolean) stock.invokeExact(files, from, to, move, conf);
    noteCreated(copied && !existed, to);
    return copied;
  }

  @Around(in = FILE_UTIL)
  public static void replaceFile(MethodHandle stock, File from, File to) throws Throwable {
    OwnedPaths.current().checkRemoval(absolute(from));
    OwnedPaths.current().checkRemoval(absolute(to));
    stock.invokeExact(from, to);
  }

  private static void checkAttributes(RawLocalFileSystem raw, Path path) throws IOException {
    checkStandIn(raw, path);
    OwnedPaths.current().checkAttributes(absolute(raw.pathToFile(path)));
  }

  /** Through a stand-in, not even a new file may be added to the user's data. */
  private static void checkStandIn(RawLocalFileSystem raw, Path path) throws IOException {
    if (StandIns.current().leadsToRealData(StandInHooks.qualified(raw, path))) {
      OwnedPaths.current().refuse(absolute(raw.pathToFile(path)));
    }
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
