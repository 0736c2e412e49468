package dev.partwise.worker.condition;

import dev.partwise.protocol.WorkerClasses;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.jdk.JdkMethod;
import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Distinguishes the local files that the user's code accesses from those that Hadoop or the worker
 * accesses.
 */
final class LocalUse {

  private static final String RAW = "RawLocalFileSystem";
  private static final List<String> PASSING_ON =
      List.of("java.", "jdk.", "sun.", "org.apache.hadoop.");

  private LocalUse() {}

  /** Returns the indices of the method's arguments that are files or paths. */
  static List<Integer> fileArguments(JdkMethod method) {
    return switch (method) {
      case IO_READ, IO_WRITE, IO_RANDOM_ACCESS -> List.of(1);
      case IO_MOVE, NIO_MOVE, NIO_COPY -> List.of(0, 1);
      case IO_LOOK,
          IO_CREATE,
          IO_DELETE,
          IO_CHANGE,
          NIO_LOOK,
          NIO_READ,
          NIO_WRITE,
          NIO_OPEN,
          NIO_OPEN_CHANNEL,
          NIO_OPEN_ASYNCHRONOUS,
          NIO_CREATE,
          NIO_DELETE,
          NIO_CHANGE ->
          List.of(0);
      default -> List.of();
    };
  }

  /**
   * Returns the argument as an absolute path, or null if it is not a path on this machine's disk.
   */
  static @Nullable Path pathOf(@Nullable Object file) {
    try {
      Path path = file instanceof Path given ? given : Path.of(String.valueOf(file));
      return file != null && path.getFileSystem().equals(FileSystems.getDefault())
          ? path.toAbsolutePath().normalize()
          : null;
    } catch (InvalidPathException e) {
      return null;
    }
  }

  /**
   * Returns the user's stack frame that led to the current JDK call. Returns null if the call came
   * from Hadoop's local file system or from the worker. Only call this from a {@link
   * JdkCalls.Listener}.
   */
  static @Nullable String userFrame() {
    boolean byUser =
        StackWalker.getInstance()
            .walk(
                frames ->
                    frames
                        .dropWhile(frame -> !frame.getClassName().equals(JdkCalls.class.getName()))
                        .filter(frame -> !passesOn(frame))
                        .findFirst()
                        .filter(
                            frame ->
                                !WorkerClasses.contains(frame.getClassName())
                                    && !frame.getClassName().contains(RAW))
                        .isPresent());
    return byUser ? Stacks.callingUserFrame() : null;
  }

  /**
   * Converts a redirected path to the type of the JDK method's argument that it replaces: a {@code
   * Path}, a {@code File} or a {@code String}.
   */
  static Object sameKind(Object given, Path place) {
    return given instanceof Path
        ? place
        : given instanceof File ? place.toFile() : place.toString();
  }

  private static boolean passesOn(StackWalker.StackFrame frame) {
    String type = frame.getClassName();
    return WorkerClasses.contains(type)
        ? type.startsWith(JdkCalls.class.getPackageName() + ".") || WorkerClasses.savesTime(type)
        : !type.contains(RAW) && PASSING_ON.stream().anyMatch(type::startsWith);
  }
}
