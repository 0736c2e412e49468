package dev.partwise.worker.sandbox.standin;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.HdfsPaths;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.driver.log.WorkingFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Distinguishes local paths that are hard-coded in the driver from paths that its configuration
 * supplies or that the run has created.
 */
public final class GivenPaths {
  /** The tolerance for file timestamps, which can lag behind the JVM's clock by one kernel tick. */
  private static final long TICK_MILLIS = 20;

  private final RunRequest request;
  private final long start = Instant.now().toEpochMilli() - TICK_MILLIS;
  private @Nullable List<Path> given;

  public GivenPaths(RunRequest request) {
    this.request = request;
  }

  /**
   * Whether a path comes only from the driver's code: no argument or setting names it, and this run
   * has not written it. The content of such a path depends on the machine.
   */
  boolean isOnlyInCode(Path path) throws IOException {
    return given().stream().noneMatch(other -> path.startsWith(other) || other.startsWith(path))
        && !isNew(path)
        && Folders.entries(path).stream().noneMatch(this::isNew);
  }

  /** Whether the job's arguments or properties name a path, or a folder that contains it. */
  public boolean isInAnArgument(Path path) {
    return Stream.concat(
            request.program().args().stream(), request.program().properties().values().stream())
        .flatMap(GivenPaths::pathsIn)
        .anyMatch(path.normalize()::startsWith);
  }

  /**
   * Whether a path is in the project or in a temporary folder, where a driver may legitimately keep
   * real files.
   */
  boolean isInProjectOrTemporary(Path path) {
    return Stream.of(request.places().projectFolder(), System.getProperty("java.io.tmpdir"), "/tmp")
        .anyMatch(path::startsWith);
  }

  /** Whether a file was written during this run. */
  boolean isNew(Path path) {
    return path.toFile().lastModified() >= start;
  }

  private synchronized List<Path> given() {
    if (given == null) {
      given =
          Stream.of(
                  request.program().args(),
                  request.program().properties().values(),
                  request.data().paths().values(),
                  request.program().jvmArguments(),
                  request.program().environment().values(),
                  request.program().classPath(),
                  List.of(
                      WorkingFolder.PATH.toString(),
                      requireNonNullElse(request.data().input(), "")),
                  valuesInSiteFiles())
              .flatMap(Collection::stream)
              .map(text -> text.replace(HdfsPaths.ADDRESS + HdfsPaths.UPLOADS, ""))
              .flatMap(GivenPaths::pathsIn)
              .toList();
    }
    return given;
  }

  private List<String> valuesInSiteFiles() {
    Configuration conf = new Configuration();
    List<String> args = request.program().args();
    for (int i = 1; i < args.size(); i++) {
      File file = new File(args.get(i));
      if (args.get(i - 1).matches("--?conf") && file.isFile()) {
        conf.addResource(new org.apache.hadoop.fs.Path(file.toURI()));
      }
    }
    List<String> values = new ArrayList<>();
    for (Map.Entry<String, String> property : conf) {
      String[] sources = conf.getPropertySources(property.getKey());
      if (sources != null
          && Arrays.stream(sources).noneMatch(source -> source.endsWith("-default.xml"))) {
        values.add(property.getValue());
      }
    }
    return values;
  }

  /**
   * Returns every path that an argument or a setting might name. The text is split in several ways,
   * because it may be one path with unusual characters, or several paths among other words.
   */
  private static Stream<Path> pathsIn(String text) {
    return Stream.of("^$", "^[^=/]*=", "[,=]", "[,=;:\\s\"']")
        .flatMap(separator -> Arrays.stream(text.split(separator, -1)))
        .flatMap(GivenPaths::asPath)
        .filter(path -> path.getParent() != null);
  }

  private static Stream<Path> asPath(String word) {
    try {
      String location =
          Locations.absolute(word.strip().replaceFirst("#[^/]*$", ""), WorkingFolder.PATH);
      return Locations.isUri(location) ? Stream.empty() : Stream.of(Locations.root(location));
    } catch (InvalidPathException e) {
      return Stream.empty();
    }
  }
}
