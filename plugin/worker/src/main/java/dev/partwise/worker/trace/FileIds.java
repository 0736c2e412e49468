package dev.partwise.worker.trace;

import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.TraceEvent;
import dev.partwise.worker.hook.jdk.JdkMethod;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.LongSupplier;

/**
 * Assigns an id to each file that a task writes, and tracks which file is at each path. A path
 * alone does not identify a file, because a chain of jobs may reuse it.
 */
final class FileIds {
  private static final String TABLE = "files";

  private final NavigableMap<String, Long> ids = new TreeMap<>();
  private final LongSupplier newIds;

  FileIds(LongSupplier newIds) {
    this.newIds = newIds;
  }

  /**
   * Keeps the map from paths to file ids up to date when the driver moves or overwrites a file,
   * through Hadoop or directly through the JDK.
   */
  synchronized void called(JdkMethod method, Object[] arguments) {
    switch (method) {
      case IO_MOVE, NIO_MOVE -> {
        Path to = pathOf(arguments[1]);
        take(pathOf(arguments[0])).forEach((rest, id) -> ids.put(to + rest, id));
      }
      case IO_WRITE -> take(pathOf(arguments[1]));
      case NIO_WRITE -> take(pathOf(arguments[0]));
      case NIO_COPY -> take(pathOf(arguments[1]));
      default -> {}
    }
  }

  private static Path pathOf(Object file) {
    return new File(String.valueOf(file)).getAbsoluteFile().toPath().normalize();
  }

  synchronized long written(Path file) {
    long id = newIds.getAsLong();
    ids.put(file.toString(), id);
    return id;
  }

  /**
   * Returns the id of a file that a task wrote. The task may belong to this run, or to an earlier
   * run that saved its ids with {@link #store}. Returns 0 for any other file.
   */
  synchronized long of(Path file) throws IOException {
    for (Path above = file;
        !ids.containsKey(file.toString()) && above != null;
        above = above.getParent()) {
      Path table = above.resolveSibling(TraceEvent.FOLDER).resolve(TABLE);
      if (above.endsWith(RunFiles.OUTPUT) && Files.exists(table)) {
        Properties names = new Properties();
        try (InputStream in = Files.newInputStream(table)) {
          names.load(in);
        }
        for (String name : names.stringPropertyNames()) {
          ids.put(above + name, Long.parseLong(names.getProperty(name)));
        }
        break;
      }
    }
    return ids.getOrDefault(file.toString(), 0L);
  }

  /**
   * Saves the ids of the output files, so that the trace of a later job that reads them can link
   * back to this job.
   */
  synchronized void store(Path output, Path folder) throws IOException {
    Properties names = new Properties();
    take(output).forEach((name, id) -> names.setProperty(name, id.toString()));
    try (OutputStream out = Files.newOutputStream(folder.resolve(TABLE))) {
      names.store(out, null);
    }
  }

  /**
   * Removes the ids of all files at or below a path. Returns those ids, keyed by each file's path
   * relative to the given path.
   */
  private Map<String, Long> take(Path path) {
    Map<String, Long> taken = new HashMap<>();
    String top = path.toString();
    Map<String, Long> below =
        ids.subMap(top + File.separator, top + File.separator + Character.MAX_VALUE);
    below.forEach((file, id) -> taken.put(file.substring(top.length()), id));
    below.clear();
    Optional.ofNullable(ids.remove(top)).ifPresent(id -> taken.put("", id));
    return taken;
  }
}
