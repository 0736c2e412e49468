package dev.partwise.worker.hook.portable;

import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.io.File;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/**
 * Replaces Hadoop's uses of {@code chmod}, {@code ls}, {@code winutils.exe} and native code with
 * Java NIO. Local mode then needs none of them, and does not start a process for each file.
 */
@Hooks(Layer.PORTABLE)
public final class NioHooks {
  private static final String FILE_UTIL = "fs.FileUtil";

  private NioHooks() {}

  @Around(in = "fs.RawLocalFileSystem")
  public static void setPermission(
      MethodHandle stock, RawLocalFileSystem raw, org.apache.hadoop.fs.Path path, FsPermission mode)
      throws IOException {
    setPermission(stock, raw.pathToFile(path), mode);
  }

  @Around(in = FILE_UTIL)
  public static void setPermission(MethodHandle stock, File file, FsPermission mode)
      throws IOException {
    PosixFileAttributeView posix = posixView(file);
    if (posix != null) {
      posix.setPermissions(
          PosixFilePermissions.fromString(
              mode.getUserAction().SYMBOL
                  + mode.getGroupAction().SYMBOL
                  + mode.getOtherAction().SYMBOL));
    }
  }

  @Around(in = "fs.RawLocalFileSystem$DeprecatedRawLocalFileStatus")
  public static void loadPermissionInfo(MethodHandle stock, FileStatus status) {
    File file = new File(status.getPath().toUri().getPath());
    String owner = System.getProperty("user.name");
    String group = owner;
    String mode = "rwxr-xr-x";
    try {
      PosixFileAttributeView posix = posixView(file);
      if (posix != null) {
        PosixFileAttributes attributes = posix.readAttributes();
        owner = attributes.owner().getName();
        group = attributes.group().getName();
        mode = PosixFilePermissions.toString(attributes.permissions());
      }
    } catch (IOException e) {
      // As in stock Hadoop, a file that was deleted after it was listed keeps the default
      // permissions.
      return;
    }
    PrivateMembers.set(FileStatus.class, "owner", status, owner);
    PrivateMembers.set(FileStatus.class, "group", status, group);
    PrivateMembers.set(FileStatus.class, "permission", status, FsPermission.valueOf("-" + mode));
  }

  @Around(in = FILE_UTIL)
  public static boolean canRead(MethodHandle stock, File file) {
    return file.canRead();
  }

  @Around(in = FILE_UTIL)
  public static boolean canWrite(MethodHandle stock, File file) {
    return file.canWrite();
  }

  @Around(in = FILE_UTIL)
  public static boolean canExecute(MethodHandle stock, File file) {
    return file.canExecute();
  }

  @Around(in = FILE_UTIL)
  public static boolean setReadable(MethodHandle stock, File file, boolean readable) {
    return file.setReadable(readable);
  }

  @Around(in = FILE_UTIL)
  public static boolean setWritable(MethodHandle stock, File file, boolean writable) {
    return file.setWritable(writable);
  }

  @Around(in = FILE_UTIL)
  public static boolean setExecutable(MethodHandle stock, File file, boolean executable) {
    return file.setExecutable(executable);
  }

  /**
   * Creates the distributed cache's symbolic links. Where links are not permitted, as for most
   * Windows users, it copies the file instead.
   */
  @Around(in = FILE_UTIL)
  public static int symLink(MethodHandle stock, String target, String link) throws IOException {
    try {
      Files.createSymbolicLink(Path.of(link), Path.of(target));
    } catch (NoSuchFileException | FileAlreadyExistsException e) {
      // The link cannot be created, so return 1, as ln would. This happens with every use of
      // -libjars, and Hadoop ignores the failure.
      return 1;
    } catch (FileSystemException | UnsupportedOperationException e) {
      Folders.copy(Path.of(link).resolveSibling(target), Path.of(link));
    }
    return 0;
  }

  @Around(in = FILE_UTIL)
  public static String readLink(MethodHandle stock, File file) throws IOException {
    Path path = file.toPath();
    return Files.isSymbolicLink(path) ? Files.readSymbolicLink(path).toString() : "";
  }

  /**
   * Tells Hadoop whether {@code setsid} is available without starting a process. Hadoop would run
   * that program when its {@code Shell} class loads.
   */
  @Around(in = "util.Shell", optional = true)
  public static boolean isSetsidSupported(MethodHandle stock) {
    return false;
  }

  /** Switches off Hadoop's measuring of a task's process, because a local task is only a thread. */
  @Redirect(in = "mapred.Task")
  public static @Nullable Object getResourceCalculatorProcessTree(
      String pid, Class<?> type, Configuration conf) {
    return null;
  }

  private static @Nullable PosixFileAttributeView posixView(File file) {
    return Files.getFileAttributeView(file.toPath(), PosixFileAttributeView.class);
  }
}
