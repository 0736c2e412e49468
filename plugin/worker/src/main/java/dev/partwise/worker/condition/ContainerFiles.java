package dev.partwise.worker.condition;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkMethod;
import dev.partwise.worker.sandbox.guard.OwnedPaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * Limits a task attempt to the local files that its YARN container would have. If the attempt
 * accesses another file of the project, or a file of another task, the access is redirected into
 * the attempt's private folder. That file then seems to be missing until the attempt writes it.
 */
final class ContainerFiles {
  private static final String SHIP =
      "Ship the file with job.addCacheFile or -files and open it by its name, or put it on HDFS and read it through FileSystem.";
  private static final Pattern LOCAL_URI = Pattern.compile("file:/[^,#]*");

  private final OwnedPaths owned = OwnedPaths.current();
  private final Path ownFolder;
  private final Path temp = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
  private final boolean separatesHadoopsFiles;
  private final List<Path> project;
  private final List<Path> given = new ArrayList<>();
  private final List<Path> givenToHadoop = new ArrayList<>();
  private final Set<Path> madeByOthers = new HashSet<>();
  private final Set<Path> made = ConcurrentHashMap.newKeySet();
  private final Set<Path> goneWithTheirAttempts;

  ContainerFiles(RunContext run, JobConf conf, Path ownFolder, Set<Path> goneWithTheirAttempts)
      throws IOException {
    RunRequest request = run.request();
    this.ownFolder = ownFolder;
    this.goneWithTheirAttempts = goneWithTheirAttempts;
    this.separatesHadoopsFiles = !Locations.isLocal(FileSystem.getDefaultUri(conf));
    Path base = Path.of(request.places().projectFolder());
    this.project = List.of(base, base.toRealPath(), Path.of(request.places().runsFolder()));
    given.addAll(List.of(ownFolder, run.workerFolder().hadoopTemp(), run.workerFolder().site()));
    // When separate task JVMs are simulated (the isolation condition), a task loads its
    // classes from a jar, so it must not see the project's class folders.
    boolean hasFolders = !request.conditions().has(Condition.ISOLATION);
    Stream.of(
            request.program().classPath().stream()
                .filter(entry -> hasFolders || new File(entry).isFile())
                .toList(),
            List.of(conf.getTrimmedStrings(MRConfig.LOCAL_DIR)),
            CacheLinks.of(conf).stream().map(Path::toString).toList(),
            List.of(System.getProperty("java.home"), "/dev", "/proc", "/sys"))
        .flatMap(List::stream)
        .forEach(name -> given.add(new File(name).getAbsoluteFile().toPath().normalize()));
    // Let tasks access the local paths that the job gets from the POM or from the Maven
    // property hadoop.input. Using such a path is not a bug, because on a cluster the user
    // would pass a cluster path instead.
    String words =
        String.join(",", request.program().args())
            + ","
            + String.join(",", request.program().properties().values());
    LOCAL_URI
        .matcher(words)
        .results()
        .forEach(uri -> givenToHadoop.add(Locations.root(Locations.absolute(uri.group(), base))));
    String input = request.data().input();
    if (input != null && !new File(input).exists()) {
      givenToHadoop.add(Locations.root(input));
    }
    List<String> libraries = List.of(conf.getTrimmedStrings(MRJobConfig.CLASSPATH_FILES));
    CacheLinks.sourcesOf(conf)
        .filter(
            uri ->
                separatesHadoopsFiles
                    && "file".equals(uri.getScheme())
                    && !libraries.contains(uri.getPath()))
        .map(uri -> new File(uri.getPath()).toPath())
        .filter(file -> !isGivenToHadoop(file) && !file.startsWith(run.workerFolder().hadoopTemp()))
        .forEach(
            file ->
                run.observations().add(new Observation.LocalCacheFile(WorkingFolder.show(file))));
    madeByOthers.addAll(Folders.entries(WorkingFolder.PATH));
    Folders.entries(temp).stream().filter(owned::isTemporary).forEach(madeByOthers::add);
    madeByOthers.addAll(owned.createdOutside());
  }

  static void noteLeftByATask(Path path, String asker, String frame) {
    note(
        path,
        asker,
        "stays on the node of the task that created it",
        frame,
        "Write the file through FileSystem instead, in the folder that FileOutputFormat.getWorkOutputPath returns.");
  }

  /** Returns whether the path would be available in every YARN container. */
  boolean isGiven(Path path) {
    return path.equals(WorkingFolder.PATH)
        || path.equals(temp)
        || given.stream().anyMatch(path::startsWith);
  }

  /**
   * Returns the file that the attempt really uses when it accesses {@code file} through Hadoop's
   * local file system.
   */
  File throughHadoop(File file) {
    Path path = LocalUse.pathOf(file);
    if (path == null
        || !separatesHadoopsFiles
        || isGiven(path)
        || given.stream().anyMatch(place -> place.startsWith(path))
        || isGivenToHadoop(path)) {
      return file;
    }
    return placeOf(
            path,
            JdkMethod.NIO_OPEN,
            requireNonNullElse(Stacks.callingUserFrame(), "a call inside Hadoop"))
        .toFile();
  }

  Path placeOf(Path path, JdkMethod method, String frame) {
    boolean onlyReads =
        method.isLookup() || method == JdkMethod.IO_READ || method == JdkMethod.NIO_READ;
    Path top = entryOf(path);
    if (top != null && goneWithTheirAttempts.contains(top) && !made.contains(top)) {
      noteLeftByATask(path, "another task", frame);
    }
    boolean ofOthers = madeByOthers.stream().anyMatch(path::startsWith);
    if (!ofOthers && top != null) {
      if (!onlyReads) {
        made.add(top);
      }
      return path;
    }
    if (!ofOthers && project.stream().noneMatch(path::startsWith)) {
      if (path.toFile().isFile()
          && !method.isLookup()
          && owned.createdOutside().stream().noneMatch(path::startsWith)) {
        RunContext.report(new Observation.MachineFile(path.toString(), frame));
      }
      return path;
    }
    Path place = ownFolder.resolve(path.getRoot().relativize(path));
    if (!place.toFile().exists() && (path.toFile().exists() || !onlyReads)) {
      boolean madeInThisRun =
          ofOthers && !path.startsWith(WorkingFolder.PATH.resolve(RunFiles.INPUT));
      note(
          path,
          "a task",
          madeInThisRun ? "the driver or another task created" : "exists only on this machine",
          frame,
          SHIP);
    }
    if (!onlyReads && requireNonNull(path.getParent()).toFile().isDirectory()) {
      requireNonNull(place.getParent()).toFile().mkdirs();
    }
    return place;
  }

  /** Deletes the files that the attempt created, as YARN does when a container ends. */
  void clear() throws IOException {
    for (Path entry : made) {
      if (Files.exists(entry, LinkOption.NOFOLLOW_LINKS)) {
        goneWithTheirAttempts.add(entry);
        Folders.delete(entry);
      }
    }
    Folders.delete(ownFolder);
  }

  private boolean isGivenToHadoop(Path path) {
    return givenToHadoop.stream()
        .anyMatch(place -> place.startsWith(path) || path.startsWith(place));
  }

  /**
   * Returns the direct child of the working folder or of the temporary folder that contains the
   * path. Returns null if the path is in neither folder.
   */
  private @Nullable Path entryOf(Path path) {
    if (path.startsWith(WorkingFolder.PATH)) {
      return WorkingFolder.PATH.resolve(path.getName(WorkingFolder.PATH.getNameCount()));
    }
    return path.startsWith(temp) && owned.isTemporary(path)
        ? temp.resolve(path.getName(temp.getNameCount()))
        : null;
  }

  private static void note(Path path, String asker, String which, String frame, String fix) {
    String shown = WorkingFolder.show(path);
    RunContext.report(
        new Clue.Cause(
            Condition.CONTAINER,
            shown,
            "%s uses the local file %s, which %s, at %s. %s"
                .formatted(asker, shown, which, frame, fix)));
  }
}
