package dev.partwise.worker.local;

import dev.partwise.weave.Around;
import java.io.File;
import java.io.OutputStream;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * Watches the local file system. Every way to it, {@code FileContext} too, ends in these methods.
 */
public final class FileHooks {
  private static final String RAW = "fs.RawLocalFileSystem";
  private static final Pattern WINDOWS_DRIVE = Pattern.compile("/[a-zA-Z]:([/\\\\].*)?");

  private FileHooks() {}

  @Around(in = RAW)
  public static File pathToFile(MethodHandle stock, RawLocalFileSystem raw, Path path)
      throws Throwable {
    File file = (File) stock.invokeExact(raw, path);
    LocalPlatform run = LocalPlatform.current();
    if (run != null) {
      if (WINDOWS_DRIVE.matcher(file.getPath()).matches()) {
        run.territory().refuseRemote(path.toString());
      }
      run.territory().noteUse(file.toPath());
    }
    return file;
  }

  @Around(in = RAW)
  public static OutputStream createOutputStreamWithMode(
      MethodHandle stock, RawLocalFileSystem raw, Path path, boolean append, FsPermission mode)
      throws Throwable {
    LocalPlatform run = LocalPlatform.running();
    java.nio.file.Path file = raw.pathToFile(path).toPath();
    boolean existed = Files.exists(file);
    run.territory().checkOverwrite(file);
    OutputStream out = (OutputStream) stock.invokeExact(raw, path, append, mode);
    if (!existed) {
      run.territory().noteCreated(file);
    }
    WatchedStream watched = new WatchedStream(out, file, run.observations());
    TaskWatch task = TaskWatch.current();
    if (task != null) {
      task.opened(watched, append);
    }
    return watched;
  }

  @Around(in = RAW)
  public static boolean mkOneDirWithMode(
      MethodHandle stock, RawLocalFileSystem raw, Path path, File folder, FsPermission mode)
      throws Throwable {
    boolean made = (boolean) stock.invokeExact(raw, path, folder, mode);
    if (made) {
      LocalPlatform.running().territory().noteCreated(folder.toPath());
    }
    return made;
  }

  @Around(in = RAW)
  public static boolean rename(MethodHandle stock, RawLocalFileSystem raw, Path from, Path to)
      throws Throwable {
    Territory territory = LocalPlatform.running().territory();
    java.nio.file.Path source = raw.pathToFile(from).toPath();
    java.nio.file.Path target = raw.pathToFile(to).toPath();
    boolean existed = Files.exists(target);
    territory.checkRemoval(source);
    territory.checkReplacement(target);
    boolean renamed = (boolean) stock.invokeExact(raw, from, to);
    if (renamed && !existed) {
      territory.noteCreated(target);
    }
    if (renamed) {
      JobWatch committing = JobWatch.current();
      for (JobWatch job :
          committing == null ? LocalPlatform.running().jobs() : List.of(committing)) {
        job.files().moved(source, target);
      }
    }
    return renamed;
  }

  @Around(in = RAW)
  public static boolean delete(
      MethodHandle stock, RawLocalFileSystem raw, Path path, boolean recursive) throws Throwable {
    java.nio.file.Path file = raw.pathToFile(path).toPath();
    LocalPlatform.running().territory().checkRemoval(file);
    TaskWatch task = TaskWatch.current();
    if (task != null) {
      task.deleted(file);
    }
    return (boolean) stock.invokeExact(raw, path, recursive);
  }

  @Around(
      in = "fs.FileUtil",
      method = {"fullyDelete", "fullyDeleteContents"})
  public static boolean fullyDelete(MethodHandle stock, File folder, boolean grantPermissions)
      throws Throwable {
    LocalPlatform.running().territory().checkRemoval(folder.toPath().toAbsolutePath());
    return (boolean) stock.invokeExact(folder, grantPermissions);
  }

  @Around(in = "fs.FileUtil", method = "copy")
  public static boolean copyToFile(
      MethodHandle stock,
      FileSystem files,
      FileStatus from,
      File to,
      boolean move,
      Configuration conf)
      throws Throwable {
    LocalPlatform.running().territory().checkOverwrite(to.toPath().toAbsolutePath());
    boolean existed = to.exists();
    boolean copied = (boolean) stock.invokeExact(files, from, to, move, conf);
    if (copied && !existed) {
      LocalPlatform.running().territory().noteCreated(to.toPath().toAbsolutePath());
    }
    return copied;
  }

  @Around(in = "fs.FileUtil")
  public static void replaceFile(MethodHandle stock, File from, File to) throws Throwable {
    LocalPlatform.running().territory().checkRemoval(from.toPath().toAbsolutePath());
    LocalPlatform.running().territory().checkRemoval(to.toPath().toAbsolutePath());
    stock.invokeExact(from, to);
  }

  @Around(in = RAW)
  public static boolean truncate(MethodHandle stock, RawLocalFileSystem raw, Path path, long length)
      throws Throwable {
    LocalPlatform.running().territory().checkOverwrite(raw.pathToFile(path).toPath());
    return (boolean) stock.invokeExact(raw, path, length);
  }

  /** Sorts a listing as HDFS does; the disk's order would change the order of splits. */
  @Around(in = RAW)
  public static FileStatus[] listStatus(MethodHandle stock, RawLocalFileSystem raw, Path path)
      throws Throwable {
    FileStatus[] listing = (FileStatus[]) stock.invokeExact(raw, path);
    Arrays.sort(listing, Comparator.comparing(status -> status.getPath().getName()));
    return listing;
  }
}
