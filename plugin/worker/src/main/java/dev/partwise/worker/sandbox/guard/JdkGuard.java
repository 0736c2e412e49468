package dev.partwise.worker.sandbox.guard;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.ObservationLog;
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
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Guards files against {@code java.io} and {@code java.nio}, and notes what else a run changes
 * outside itself.
 */
public final class JdkGuard implements JdkCalls.Listener {

  private final OwnedPaths owned;
  private final Services services;
  private final Consumer<Path> reads;
  private final Predicate<Path> isGiven;
  private final Path buildFolder;
  private final @Nullable Path input;

  /**
   * Creates the guard of one run.
   *
   * @param reads is told of each file that is opened for reading
   * @param isGiven whether the job's arguments or properties name a file, or a folder of it
   */
  public JdkGuard(
      OwnedPaths owned,
      RunRequest request,
      ObservationLog observations,
      Consumer<Path> reads,
      Predicate<Path> isGiven)
      throws IOException {
    this.reads = reads;
    this.isGiven = isGiven;
    this.owned = owned;
    this.services = new Services(observations);
    this.buildFolder = real(requireNonNull(Path.of(request.places().runsFolder()).getParent()));
    this.input =
        request.data().input() == null ? null : real(Locations.root(request.data().input()));
  }

  /** Whether the calling thread writes a log or works for a JDBC driver. */
  public boolean isServiceCalling() {
    return services.callers().isService();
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
        case IO_CREATE, NIO_CREATE -> create(local(arguments[0]));
        case IO_CREATE_TEMPORARY -> owned.noteCreated(local(arguments[0]));
        case IO_DELETE, DELETE_ON_EXIT, NIO_DELETE -> remove(local(arguments[0]));
        case NIO_DELETE_IN_FOLDER -> remove(local(arguments[0]).resolve((Path) arguments[1]));
        case IO_MOVE, NIO_MOVE -> {
          remove(local(arguments[0]));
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
            changeAttributes(local(arguments[0]));
        default -> services.called(method, arguments);
      }
    } catch (IOException | InvalidPathException e) {
      // The call itself fails on such a path, or does not go to this machine's disk.
    }
  }

  private void open(Object file, Collection<?> options) throws IOException {
    Path path = local(file);
    boolean appends = options.contains(StandardOpenOption.APPEND);
    boolean writes = appends || options.contains(StandardOpenOption.WRITE);
    if (options.contains(StandardOpenOption.DELETE_ON_CLOSE)) {
      remove(path);
    }
    if (!writes || options.contains(StandardOpenOption.READ)) {
      reads.accept(path);
    }
    if (!writes) {
      return;
    }
    if (Files.notExists(path)) {
      create(path);
    } else if (!options.contains(StandardOpenOption.CREATE_NEW) && !Files.isDirectory(path)) {
      Path real = path.toRealPath();
      if (!appends && Files.isRegularFile(real)) {
        remove(real);
      } else if (!owned.isOwn(real) && !path.startsWith("/dev") && !isServiceCalling()) {
        // Nothing is lost by appending or by writing to a pipe, but a second run would repeat it.
        owned.noteChange(real, OwnedPaths.Change.CHANGED);
      }
    }
  }

  private void create(Path path) throws IOException {
    if (Files.notExists(path, LinkOption.NOFOLLOW_LINKS)
        && owned.adopt(path)
        && !OwnedPaths.isLogFolder(path)
        && !isServiceCalling()) {
      owned.noteChange(OwnedPaths.real(path), OwnedPaths.Change.CREATED);
    }
  }

  private void replace(Path target, boolean mayReplace) throws IOException {
    if (Files.notExists(target, LinkOption.NOFOLLOW_LINKS)) {
      create(target);
    } else if (mayReplace && !Files.isDirectory(target)) {
      remove(target);
    }
  }

  private void changeAttributes(Path path) throws IOException {
    if (!path.toRealPath().equals(WorkingFolder.PATH)) {
      remove(path.toRealPath());
    }
  }

  /** A library may keep files of its own anywhere, so only what the project asks for is refused. */
  private void remove(Path path) throws IOException {
    if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)
        || owned.isOwn(OwnedPaths.dataFileOf(path))) {
      return;
    }
    Path real = OwnedPaths.real(path);
    Callers callers = services.callers();
    if (callers.isService()) {
      return;
    }
    if (!isBuilt(real) && callers.projectChose(path, isGiven.test(path))) {
      try {
        owned.refuse(real);
      } catch (IOException e) {
        // Not all of these methods may throw an IOException, and any may throw this.
        throw new SecurityException(e.getMessage());
      }
    } else {
      owned.noteChange(real, OwnedPaths.Change.CHANGED);
    }
  }

  private boolean isBuilt(Path path) {
    // The folder of a glob's matches may hold the whole project.
    return path.startsWith(buildFolder)
        && !(input != null && input.startsWith(buildFolder) && path.startsWith(input));
  }

  private static Path local(@Nullable Object file) throws IOException {
    Path path =
        file instanceof Path given
            ? given
            : Path.of(file instanceof File named ? named.getPath() : String.valueOf(file));
    if (file == null || !path.getFileSystem().equals(FileSystems.getDefault())) {
      throw new IOException("No file on the disk");
    }
    return path.toAbsolutePath();
  }

  private static Path real(Path path) throws IOException {
    return path.toFile().getCanonicalFile().toPath();
  }
}
