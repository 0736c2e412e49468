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
 * Tells the local paths that the POM gives a driver, or that it has made, from those in its code.
 */
public final class GivenPaths {
  /** The clock that dates files lags behind the JVM's by a tick of the kernel. */
  private static final long TICK_MILLIS = 20;

  private final RunRequest request;
  private final long start = Instant.now().toEpochMilli() - TICK_MILLIS;
  private @Nullable List<Path> given;

  public GivenPaths(RunRequest request) {
    this.request = request;
  }

  /** Whether only the driver's code names it, so that what it holds depends on the machine. */
  boolean isOnlyInCode(Path path) throws IOException {
    return given().stream().noneMatch(other -> path.startsWith(other) || other.startsWith(path))
        && !isNew(path)
        && Folders.entries(path).stream().noneMatch(this::isNew);
  }

  /** Whether the job's arguments or properties name it, or a folder that holds it. */
  public boolean isInAnArgument(Path path) {
    return Stream.concat(
            request.program().args().stream(), request.program().properties().values().stream())
        .flatMap(GivenPaths::pathsIn)
        .anyMatch(path.normalize()::startsWith);
  }

  /** Whether it is where a driver may well keep real files of its own. */
  boolean isInProjectOrTemporary(Path path) {
    return Stream.of(request.places().projectFolder(), System.getProperty("java.io.tmpdir"), "/tmp")
        .anyMatch(path::startsWith);
  }

  /** Whether it was written during this run. */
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

  /** A text may be one path with odd characters in it, or hold several among other words. */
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
