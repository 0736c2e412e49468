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

/** Knows which files are a driver's own, and what it has changed elsewhere. */
public final class OwnedPaths {

  private static final int SCRATCH_DEPTH = 5;

  private final RunRequest request;

  private final Path workerFolder;
  private final Path output;

  /**
   * The JVM's temporary folder, which {@code argLine} may name, and what was in it at the start.
   */
  private final Path temp =
      new File(System.getProperty("java.io.tmpdir")).getCanonicalFile().toPath();

  private final Set<Path> inTempBefore = new HashSet<>(Folders.entries(temp));
  private final Set<Path> created = ConcurrentHashMap.newKeySet();

  /** What the run has made or changed outside its own folders. */
  private final Map<Path, Change> outside = new ConcurrentHashMap<>();

  /** How much it matters if a change is made again. */
  enum Change {
    /** It was made by this run, and matters if it is still there at the end. */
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

  /** Whether a file is a temporary one of this run. */
  public boolean isTemporary(Path path) {
    if (path.startsWith(workerFolder)) {
      return true;
    }
    return path.startsWith(temp)
        && !path.equals(temp)
        && !inTempBefore.contains(temp.resolve(temp.relativize(path).getName(0)));
  }

  /** Returns what a second run would meet, or change again. */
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

  /** Returns what the run has made so far outside its own folders. */
  public List<Path> createdOutside() {
    return List.copyOf(created);
  }

  void noteCreated(Path path) throws IOException {
    if (adopt(path)) {
      noteChange(real(path), Change.CREATED);
    }
  }

  /** Makes a new file the driver's own, and returns whether it was not so already. */
  boolean adopt(Path path) throws IOException {
    return !isOwn(path) && created.add(real(path));
  }

  void noteChange(Path path, Change change) {
    // The worker keeps its own files there.
    if (!path.startsWith(request.places().folder())) {
      outside.putIfAbsent(path, change);
    }
  }

  /**
   * A job may name any folder for Hadoop's scratch files, in which each worker gets one of its
   * name.
   */
  private boolean holdsHadoopsFolder(Path path) throws IOException {
    try (Stream<Path> tree = Files.walk(path, SCRATCH_DEPTH)) {
      return tree.anyMatch(file -> file.toString().contains(workerFolder.getFileName().toString()));
    }
  }

  /** Making such a folder changes nothing yet, and each file in it is judged by itself. */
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

  /** Whether a file is in the working folder, or temporary. */
  public boolean isPrivate(Path path) {
    Path parent = path.getParent();
    return parent != null
        && (parent.startsWith(WorkingFolder.PATH)
            || (isTemporary(path) && !path.equals(workerFolder)));
  }

  /** Resolves links in the folders above; a link itself is removed, not what it points to. */
  static Path real(Path path) throws IOException {
    Path parent = path.getParent();
    return parent == null ? path : parent.toRealPath().resolve(path.getFileName()).normalize();
  }
}
