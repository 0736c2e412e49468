package dev.partwise.worker.sandbox.standin;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.RunContext;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Maps each path that a driver uses to a local file. A stand-in is the local file or folder to
 * which a hard-coded path is redirected.
 */
public final class StandIns {
  /**
   * The scratch folder to which a hard-coded path is redirected if it stands for neither the test
   * input nor the output.
   */
  static final Path FOLDER = WorkingFolder.PATH.resolve("stand-ins");

  private static final int MOST_NAMES = 10_000;

  private final List<Path> supplied = new ArrayList<>();
  private final Path input;
  private final Path output;
  private final Map<Path, Path> mappings = new ConcurrentHashMap<>();
  private final Map<Path, Path> declared = new HashMap<>();
  private final Set<Path> madeForMappings = ConcurrentHashMap.newKeySet();
  private final Set<Path> localRoots = ConcurrentHashMap.newKeySet();
  private final Map<Path, WrittenPath> used = Collections.synchronizedMap(new LinkedHashMap<>());
  private volatile boolean inputUsed;
  private volatile boolean outputUsed;

  public StandIns(RunContext run) throws IOException {
    RunRequest request = run.request();
    this.input =
        WorkingFolder.PATH.resolve(
            request.data().input() == null
                ? Path.of(RunFiles.INPUT)
                : Locations.root(request.data().input()));
    boolean onHdfs = DefaultFileSystem.of(request) == DefaultFileSystem.HDFS;
    UnaryOperator<Path> place = onHdfs ? HdfsPlaces::onHdfs : UnaryOperator.identity();
    this.output = place.apply(WorkingFolder.PATH.resolve(request.data().output()));
    if (onHdfs) {
      HdfsPlaces.prepare(request);
    }
    supplied.addAll(
        List.of(
            WorkingFolder.PATH,
            run.workerFolder().path(),
            Path.of(request.places().runsFolder()),
            input,
            output));
    for (Map.Entry<String, String> path : request.data().paths().entrySet()) {
      WrittenPath from = WrittenPath.of(new org.apache.hadoop.fs.Path(path.getKey()));
      Path to = place.apply(WorkingFolder.PATH.resolve(path.getValue()).normalize());
      for (Path key : List.of(from.key(), place.apply(from.key()))) {
        declared.put(key, to);
        map(new WrittenPath(key, from.shown(), from.foreign()), to);
      }
      outputUsed |= to.equals(output);
    }
  }

  public static StandIns current() {
    return RunContext.current().get(StandIns.class);
  }

  /**
   * Returns the local file for a path, which must be either fully qualified or on the local disk.
   */
  public Path fileOf(org.apache.hadoop.fs.Path path) {
    return fileOf(WrittenPath.of(path));
  }

  /**
   * Returns a file's name for messages: relative to the input or output folder if it is in one, and
   * otherwise as {@link WorkingFolder#show} formats it.
   */
  public String nameOf(Path file) {
    for (Path root : List.of(output, input)) {
      if (file.startsWith(root) && (root.equals(output) || isInput(file))) {
        return String.valueOf(file.equals(root) ? file.getFileName() : root.relativize(file))
            .replace(File.separatorChar, '/');
      }
    }
    return WorkingFolder.show(file);
  }

  /**
   * Whether a path is redirected to the user's real files, as opposed to the folders that Partwise
   * created for this run.
   */
  public boolean leadsToRealData(org.apache.hadoop.fs.Path path) {
    WrittenPath location = WrittenPath.of(path);
    Path file = fileOf(location);
    return isServed(location)
        && Stream.of(WorkingFolder.PATH, RunContext.current().workerFolder().path(), output)
            .noneMatch(file::startsWith);
  }

  /**
   * Like {@link #fileOf}, but also records that the driver or one of its jobs has used the path.
   */
  Path use(WrittenPath location) {
    Path file = fileOf(location);
    if (mappingOf(location.key()) == null) {
      if (file.startsWith(output)) {
        outputUsed = true;
      } else if (isInput(file)) {
        inputUsed = true;
      }
    }
    if (isServed(location) && !isDeclared(location) && used.size() < MOST_NAMES) {
      used.putIfAbsent(file, location);
    }
    return file;
  }

  Path fileOf(WrittenPath location) {
    Path key = location.key();
    if (!isServed(location)) {
      return key;
    }
    Path from = mappingOf(key);
    if (from != null) {
      return requireNonNull(mappings.get(from)).resolve(from.relativize(key));
    }
    return placeOf(key);
  }

  /**
   * Returns the local file for a path that is redirected to neither the test input nor the output
   * folder.
   */
  Path placeOf(Path key) {
    return isSupplied(key) ? key : FOLDER.resolve(key.getRoot().relativize(key));
  }

  /**
   * Whether a file does not exist from the driver's point of view. A folder that Partwise created
   * only as the parent of a redirected path counts as missing too.
   */
  boolean isMissing(Path file) throws IOException {
    if (!madeForMappings.contains(file)) {
      return Files.notExists(file);
    }
    for (Path entry : Folders.entries(file)) {
      if (!isMissing(entry)) {
        return false;
      }
    }
    return true;
  }

  boolean isServed(WrittenPath location) {
    return location.foreign()
        || (!localRoots.isEmpty() && localRoots.stream().anyMatch(location.key()::startsWith));
  }

  /**
   * Whether the POM's {@code <paths>} declares this path or one of its ancestors. Also true for the
   * parent folders and the checksum file of a declared path, because Hadoop accesses those as well.
   */
  boolean isDeclared(WrittenPath location) {
    Path key = location.key();
    return declared.keySet().stream()
        .anyMatch(
            from ->
                key.startsWith(from)
                    || from.startsWith(key)
                    || key.equals(from.resolveSibling("." + from.getFileName() + ".crc")));
  }

  /**
   * Whether a path is inside a folder that the plugin provides, such as the input, the output or
   * the working folder.
   */
  boolean isSupplied(Path key) {
    return supplied.stream().anyMatch(key::startsWith);
  }

  /**
   * Whether a path must not be redirected. This applies to the folders that Partwise provides,
   * including their contents and their ancestors. The working folder is an exception: its contents
   * may be redirected, apart from the input, the output and {@link #FOLDER}.
   */
  boolean isReserved(Path key) {
    boolean isFree =
        key.startsWith(WorkingFolder.PATH)
            ? !isInput(key) && !key.startsWith(output) && !key.startsWith(FOLDER)
            : !isSupplied(key);
    return !isFree || supplied.stream().anyMatch(place -> place.startsWith(key));
  }

  /**
   * Whether a file is part of the job's input. Files that this run has created never count, even in
   * the input folder. If the input is a glob, that folder may contain the whole project.
   */
  boolean isInput(Path file) {
    return file.startsWith(input)
        && (input.startsWith(WorkingFolder.PATH)
            || !file.startsWith(WorkingFolder.PATH.getParent())
            || input.startsWith(WorkingFolder.PATH.getParent()));
  }

  void map(WrittenPath from, Path to) throws IOException {
    mappings.put(from.key(), to);
    serve(from);
    Path parent = from.key().getParent();
    if (parent != null && !(isSupplied(parent) && isReserved(parent))) {
      Path folder = placeOf(parent);
      for (Path above = folder; Files.notExists(above); above = requireNonNull(above.getParent())) {
        madeForMappings.add(above);
      }
      Files.createDirectories(folder);
    }
  }

  void unmap(Path key) {
    mappings.remove(key);
  }

  /** Returns the paths that are declared in the POM's {@code <paths>}, each with its target. */
  Map<Path, Path> declared() {
    return declared;
  }

  /** Redirects a path to a folder that contains only the given file. */
  void mapInto(WrittenPath folder, Path file) throws IOException {
    Path key = folder.key().resolve(file.getFileName());
    map(new WrittenPath(key, folder.shown(), folder.foreign()), file);
    // Create an empty placeholder, so that the file appears when the folder is listed. Reads are
    // redirected to the real file.
    Files.createFile(Files.createDirectories(fileOf(folder)).resolve(file.getFileName()));
  }

  /**
   * Makes a path's redirection also apply when the path is accessed through the local file system.
   * This includes any parent folders that do not exist on the local disk.
   */
  void serve(WrittenPath location) {
    Path top = location.key();
    if (location.foreign() && Files.exists(top)) {
      return;
    }
    while (top.getParent() != null && Files.notExists(top.getParent())) {
      top = top.getParent();
    }
    localRoots.add(top);
  }

  Path input() {
    return input;
  }

  /** Returns the folder whose content is checked as the driver's output. */
  public Path output() {
    return output;
  }

  boolean inputUsed() {
    return inputUsed;
  }

  /**
   * Whether the driver has written to {@code {output}}, the output path that it was given. Writes
   * through a redirected path do not count. After such writes, a job's hard-coded output folder may
   * still be moved to {@code {output}}.
   */
  boolean outputUsed() {
    return outputUsed
        || (Files.exists(output)
            && mappings.values().stream().noneMatch(to -> to.startsWith(output)));
  }

  /**
   * Returns the redirected paths that were used but are not declared in the POM, keyed by their
   * local files.
   */
  Map<Path, WrittenPath> used() {
    return used;
  }

  /**
   * Returns the longest redirected path that equals or contains the given path, or null if there is
   * none.
   */
  @Nullable Path mappingOf(Path key) {
    Path from = mappings.isEmpty() ? null : key;
    while (from != null && !mappings.containsKey(from)) {
      from = from.getParent();
    }
    return from;
  }
}
