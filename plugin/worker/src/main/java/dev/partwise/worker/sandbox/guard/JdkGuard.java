package dev.partwise.worker.sandbox.guard;

import static dev.partwise.worker.sandbox.guard.ForeignDelete.Route.JDK;

import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.jdk.JdkMethod;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks {@link ForeignDelete} to check each change to a file that is made through {@code java.io} or
 * {@code java.nio}.
 */
public final class JdkGuard implements JdkCalls.Listener {
  private final ForeignDelete changes;
  private final Consumer<Path> reads;

  /**
   * Creates the guard for one run of a driver.
   *
   * @param reads called with each file that is opened for reading
   */
  public JdkGuard(ForeignDelete changes, Consumer<Path> reads) {
    this.changes = changes;
    this.reads = reads;
  }

  @Override
  public void called(JdkMethod method, Object[] arguments) {
    try {
      switch (method) {
        case IO_READ -> open(arguments[1], Set.of());
        case IO_WRITE ->
            open(
                arguments[1],
                Set.of(
                    (boolean) arguments[2] ? StandardOpenOption.APPEND : StandardOpenOption.WRITE));
        case IO_RANDOM_ACCESS ->
            open(
                arguments[1],
                JdkCalls.writes(arguments)
                    ? Set.of(StandardOpenOption.READ, StandardOpenOption.WRITE)
                    : Set.of());
        case NIO_READ -> open(arguments[0], Arrays.asList((Object[]) arguments[1]));
        case NIO_WRITE ->
            open(
                arguments[0],
                Stream.concat(
                        Stream.of(StandardOpenOption.WRITE), Stream.of((Object[]) arguments[1]))
                    .toList());
        case NIO_OPEN, NIO_OPEN_CHANNEL, NIO_OPEN_ASYNCHRONOUS ->
            open(arguments[0], (Set<?>) arguments[1]);
        case IO_CREATE, NIO_CREATE -> changes.noteCreation(local(arguments[0]));
        case IO_CREATE_TEMPORARY -> OwnedPaths.current().noteCreated(local(arguments[0]));
        case IO_DELETE, DELETE_ON_EXIT, NIO_DELETE ->
            changes.checkRemoval(local(arguments[0]), JDK);
        case NIO_DELETE_IN_FOLDER ->
            changes.checkRemoval(local(arguments[0]).resolve((Path) arguments[1]), JDK);
        case IO_MOVE, NIO_MOVE -> {
          changes.checkRemoval(local(arguments[0]), JDK);
          replace(
              local(arguments[1]),
              method == JdkMethod.IO_MOVE || ((Object[]) arguments[2]).length > 0);
        }
        case NIO_COPY -> {
          replace(
              local(arguments[1]),
              Arrays.asList((Object[]) arguments[2]).contains(StandardCopyOption.REPLACE_EXISTING));
          open(arguments[0], Set.of());
        }
        case IO_CHANGE, NIO_CHANGE, NIO_CHANGE_TIMES, NIO_CHANGE_ACCESS ->
            changes.checkAttributes(local(arguments[0]), JDK);
        default -> {}
      }
    } catch (IOException | InvalidPathException e) {
      // Nothing to check: the path is invalid, so the JDK call will fail by itself, or it is not on
      // this machine's disk.
    }
  }

  private void open(Object file, Collection<?> options) throws IOException {
    Path path = local(file);
    boolean appends = options.contains(StandardOpenOption.APPEND);
    boolean writes = appends || options.contains(StandardOpenOption.WRITE);
    if (options.contains(StandardOpenOption.DELETE_ON_CLOSE)) {
      changes.checkRemoval(path, JDK);
    }
    if (!writes || options.contains(StandardOpenOption.READ)) {
      reads.accept(path);
    }
    if (!writes) {
      return;
    }
    if (Files.notExists(path)) {
      changes.noteCreation(path);
    } else if (!options.contains(StandardOpenOption.CREATE_NEW) && !Files.isDirectory(path)) {
      if (!appends && Files.isRegularFile(path)) {
        changes.checkOverwrite(path, JDK);
      } else {
        changes.noteAppend(path);
      }
    }
  }

  private void replace(Path target, boolean mayReplace) throws IOException {
    if (Files.notExists(target, LinkOption.NOFOLLOW_LINKS)) {
      changes.noteCreation(target);
    } else if (mayReplace) {
      changes.checkReplacement(target, JDK);
    }
  }

  private static Path local(@Nullable Object file) throws IOException {
    Path path =
        file instanceof Path given
            ? given
            : Path.of(file instanceof File named ? named.getPath() : String.valueOf(file));
    if (file == null || !path.getFileSystem().equals(FileSystems.getDefault())) {
      throw new IOException("The path is not on the local disk");
    }
    return path.toAbsolutePath();
  }
}
