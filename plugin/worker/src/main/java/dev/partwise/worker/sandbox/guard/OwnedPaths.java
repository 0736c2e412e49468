package dev.partwise.worker.sandbox.guard;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.RunContext;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Tracks which files a driver owns and may therefore change, and what it has changed outside its
 * own folders.
 */
public final class OwnedPaths {

  private static final int SCRATCH_DEPTH = 5;

  private final RunRequest request;

  private final Path workerFolder;
  private final Path output;

  /**
   * The JVM's temporary folder. The user's {@code argLine} may point it to a folder that already
   * contains files. Such files must not be mistaken for this run's temporary files.
   */
  private final Path temp =
      new File(System.getProperty("java.io.tmpdir")).getCanonicalFile().toPath();

  private final Set<Path> inTempBefore = new HashSet<>(Folders.entries(temp));
  private final Set<Path> created = ConcurrentHashMap.newKeySet();

  /**
   * The files that the run has created or changed outside the folders that Partwise provides for
   * it.
   */
  private final Map<Path, Change> outside = new ConcurrentHashMap<>();

  /**
   * What a run did to a file outside the folders that Partwise provides for it. This decides
   * whether it is safe to run the driver again.
   */
  enum Change {
    /**
     * The run created the file. That affects a second run only if the file still exists at the end.
     */
    CREATED,
    CHANGED
  }

  public OwnedPaths(RunContext run) throws IOException {
    this.request = run.request();

    this.workerFolder = run.workerFolder().path();
    this.output = WorkingFolder.PATH.resolve(request.data().output());
  }

  public static OwnedPaths current() {
    return RunContext.current().get(OwnedPaths.class);
  }

  /** Whether a file is one of this run's temporary files. */
  public boolean isTemporary(Path path) {
    if (path.startsWith(workerFolder)) {
      return true;
    }
    return path.startsWith(temp)
        && !path.equals(temp)
        && !inTempBefore.contains(temp.resolve(temp.relativize(path).getName(0)));
  }

  /**
   * Returns the run's changes to files outside the folders that Partwise provides for it. Only
   * changes that a second run would see or repeat are included.
   */
  public List<Observation> leftOutside() throws IOException {
    List<Observation> left = new ArrayList<>();
    for (Map.Entry<Path, Change> entry : new TreeMap<>(outside).entrySet()) {
      boolean matters =
          entry.getValue() == Change.CHANGED
              || (Files.exists(entry.getKey(), LinkOption.NOFOLLOW_LINKS)
                  && !holdsHadoopsFolder(entry.getKey()));
      if (matters && left.size() < Observation.LIMIT) {
        left.add(new Observation.WroteOutside("wrote " + entry.getKey()));
      }
    }
    return left;
  }

  /**
   * Returns the files and folders that the run has created so far outside the folders that Partwise
   * provides for it.
   */
  public List<Path> createdOutside() {
    return List.copyOf(created);
  }

  void noteCreated(Path path) throws IOException {
    if (adopt(path)) {
      noteChange(real(path), Change.CREATED);
    }
  }

  /** Records that the driver owns a new file. Returns false if it owned the file already. */
  boolean adopt(Path path) throws IOException {
    return !isOwn(path) && created.add(real(path));
  }

  void noteChange(Path path, Change change) {
    // Do not count a file in the run's results folder as a side effect of the job, because
    // Partwise itself writes files there.
    if (!path.startsWith(request.places().folder())) {
      outside.putIfAbsent(path, change);
    }
  }

  /**
   * Whether a folder contains this JVM's Hadoop scratch files. A job may configure any folder for
   * scratch files, so they are recognized by the uniquely named subfolder that this JVM creates for
   * them.
   */
  private boolean holdsHadoopsFolder(Path path) throws IOException {
    try (Stream<Path> tree = Files.walk(path, SCRATCH_DEPTH)) {
      return tree.anyMatch(file -> file.toString().contains(workerFolder.getFileName().toString()));
    }
  }

  /**
   * Whether a folder is named {@code log} or {@code logs}. Creating such a folder does not count as
   * a side effect of the job. The files in it are still checked one by one.
   */
  static boolean isLogFolder(Path path) {
    return String.valueOf(path.getFileName()).matches("(?i)logs?");
  }

  boolean isOwn(Path path) throws IOException {
    Path real = real(path);
    if (isPrivate(real) || (Files.exists(output.getParent()) && real.startsWith(real(output)))) {
      return true;
    }
    for (Path ancestor = real; ancestor != null; ancestor = ancestor.getParent()) {
      if (created.contains(ancestor) && (ancestor.equals(real) || !isLogFolder(ancestor))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a file is in the driver's working folder or is one of the run's temporary files. */
  public boolean isPrivate(Path path) {
    Path parent = path.getParent();
    return parent != null
        && (parent.startsWith(WorkingFolder.PATH)
            || (isTemporary(path) && !path.equals(workerFolder)));
  }

  /**
   * Resolves symbolic links in a path's parent folders, but not in its last element, because
   * deleting a link removes the link and not its target.
   */
  static Path real(Path path) throws IOException {
    Path parent = path.getParent();
    return parent == null ? path : parent.toRealPath().resolve(path.getFileName()).normalize();
  }
}
