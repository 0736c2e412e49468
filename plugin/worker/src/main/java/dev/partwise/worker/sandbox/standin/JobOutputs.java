package dev.partwise.worker.sandbox.standin;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.driver.log.WorkingFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.jspecify.annotations.Nullable;

/**
 * Decides which hard-coded output folder contains the driver's result, and finds output data that
 * would go unchecked.
 */
public final class JobOutputs {
  private final StandIns standIns;
  private final BooleanSupplier isInAJob;
  private final List<WrittenPath> outputs = new ArrayList<>();
  private final Set<Path> jobInputs = new HashSet<>();

  /**
   * The folders that supplied input to a later job. A folder counts if that job read a file in it,
   * or if the driver did so before submitting the job.
   */
  private final Set<Path> openedIn = ConcurrentHashMap.newKeySet();

  private final Set<Path> openedSinceTheLastJob = ConcurrentHashMap.newKeySet();
  private final Map<String, HardCodedPath> found = new LinkedHashMap<>();
  private volatile @Nullable Path latest;
  private @Nullable Path adopted;

  JobOutputs(StandIns standIns, BooleanSupplier isInAJob) {
    this.standIns = standIns;
    this.isInAJob = isInAJob;
  }

  /**
   * Returns where a job's output folder is after the run. A hard-coded output folder may have been
   * moved to {@code {output}}, the folder that Partwise checks.
   */
  public Path afterTheRun(Path folder) {
    return folder.equals(adopted) ? standIns.output() : folder;
  }

  /**
   * Called when a job is submitted.
   *
   * @param output the job's output folder, or null if that is not hard-coded
   */
  void submitting(@Nullable WrittenPath output) {
    keepWhatTheDriverOpened();
    latest = null;
    if (output != null) {
      Path folder = standIns.fileOf(output);
      // An iterative driver may write to the same output folder again. Forget that the
      // folder's earlier contents were read as input, because the new contents have not been.
      jobInputs.removeIf(input -> input.startsWith(folder));
      openedIn.removeIf(opened -> opened.startsWith(folder));
      latest = folder;
      outputs.add(output);
      if (folder.startsWith(StandIns.FOLDER)) {
        note(output, null, null);
      }
    }
  }

  /**
   * Treats the folders that the driver has read since its previous job as input of the job that is
   * being submitted. Such folders hold intermediate data, not the driver's result.
   */
  void keepWhatTheDriverOpened() {
    Set<Path> folders = new HashSet<>(openedSinceTheLastJob);
    openedIn.addAll(folders);
    openedSinceTheLastJob.removeAll(folders);
  }

  /** Whether a path is in the output folder of an earlier job. */
  boolean hold(WrittenPath path) {
    return outputs.stream().anyMatch(output -> path.key().startsWith(output.key()));
  }

  void noteJobInput(Path file) {
    jobInputs.add(file);
  }

  void opened(Path file) {
    Path folder = file.getParent();
    Path own = latest;
    if (folder == null || !folder.startsWith(WorkingFolder.PATH)) {
      return;
    }
    if (!isInAJob.getAsBoolean()) {
      openedSinceTheLastJob.add(folder);
    } else if (own == null || !folder.startsWith(own)) {
      openedIn.add(folder);
    }
  }

  /**
   * Moves the driver's result from its hard-coded folder to {@code {output}}, the folder that
   * Partwise checks. Returns the hard-coded output paths.
   *
   * @param ranThrough whether the driver ended without an error; if not, nothing is moved
   */
  Collection<HardCodedPath> settle(boolean ranThrough) throws IOException {
    if (ranThrough && !standIns.outputUsed()) {
      adoptOutput();
    }
    if (ranThrough && Files.isDirectory(StandIns.FOLDER)) {
      try (Stream<Path> tree = Files.walk(StandIns.FOLDER)) {
        tree.filter(JobOutputs::holdsData).sorted().forEach(this::noteIfLeftOver);
      }
    }
    return found.values();
  }

  private void adoptOutput() throws IOException {
    Map<Path, WrittenPath> left = new LinkedHashMap<>();
    for (WrittenPath output : outputs) {
      Path folder = standIns.fileOf(output);
      if (Files.isDirectory(folder)
          && jobInputs.stream()
              .noneMatch(
                  input ->
                      input.startsWith(folder)
                          || (folder.startsWith(input) && !input.equals(WorkingFolder.PATH)))) {
        left.put(folder, output);
      }
    }
    List<Path> unread = left.keySet().stream().filter(folder -> !wasOpened(folder)).toList();
    if (unread.size() > 1) {
      unread.forEach(folder -> suggest(requireNonNull(left.get(folder))));
    } else if (!left.isEmpty()) {
      // The driver's result is the output folder that no later job read. If later jobs read
      // every output folder, use the last folder. This happens when the final job writes
      // nothing, for example because it only updates counters.
      Path folder =
          unread.isEmpty() ? List.copyOf(left.keySet()).get(left.size() - 1) : unread.get(0);
      move(folder);
      note(requireNonNull(left.get(folder)), "{output}", null);
    }
  }

  /**
   * Moves a folder's content to {@code {output}}. It uses Hadoop's file system, so that the hooks
   * keep track of which task wrote each file.
   */
  private void move(Path folder) throws IOException {
    Files.createDirectories(standIns.output());
    try (RawLocalFileSystem disk = new RawLocalFileSystem()) {
      disk.initialize(disk.getUri(), new Configuration(false));
      for (Path entry : Folders.entries(folder)) {
        Path target = standIns.output().resolve(entry.getFileName());
        if (Files.exists(target)
            || !disk.rename(
                new org.apache.hadoop.fs.Path(entry.toUri()),
                new org.apache.hadoop.fs.Path(target.toUri()))) {
          throw new IOException("Cannot move " + entry + " to " + target);
        }
      }
    }
    Files.delete(folder);
    adopted = folder;
  }

  private void noteIfLeftOver(Path file) {
    WrittenPath owner =
        outputs.stream()
            .filter(output -> file.startsWith(standIns.fileOf(output)))
            .findFirst()
            .orElse(null);
    Path folder = owner == null ? requireNonNull(file.getParent()) : standIns.fileOf(owner);
    if (wasOpened(folder) || jobInputs.stream().anyMatch(file::startsWith)) {
      return;
    }
    if (owner == null) {
      WrittenPath own = standIns.used().get(file);
      String shown = own == null ? "/" + StandIns.FOLDER.relativize(file) : own.shown();
      // Suggest that the user declare the file's folder in the POM. If that folder is the root
      // of a drive or file system, suggest the file itself instead.
      String parent = shown.substring(0, shown.lastIndexOf('/'));
      boolean atTheTop = parent.matches("([A-Za-z]:)?|\\w+://[^/]*");
      owner = new WrittenPath(atTheTop ? file : folder, atTheTop ? shown : parent, true);
    }
    suggest(owner);
  }

  private boolean wasOpened(Path folder) {
    return openedIn.stream().anyMatch(opened -> opened.startsWith(folder));
  }

  private void suggest(WrittenPath location) {
    note(location, "{output}/" + location.name(), HardCodedPath.Doubt.UNCHECKED_OUTPUT);
  }

  private static boolean holdsData(Path file) {
    return Files.isRegularFile(file)
        && file.toFile().length() > 0
        && !OutputNames.isMarker(String.valueOf(file.getFileName()));
  }

  private void note(WrittenPath from, @Nullable String to, HardCodedPath.@Nullable Doubt doubt) {
    found.put(from.shown(), new HardCodedPath(from.shown(), to, doubt));
  }
}
