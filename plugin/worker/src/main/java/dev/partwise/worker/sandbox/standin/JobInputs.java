package dev.partwise.worker.sandbox.standin;

import static dev.partwise.worker.sandbox.standin.HardCodedPath.Doubt.ALSO_IN_AN_INPUT;
import static dev.partwise.worker.sandbox.standin.HardCodedPath.Doubt.MISSING_INPUT;
import static dev.partwise.worker.sandbox.standin.HardCodedPath.Doubt.REAL_DATA;

import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.driver.log.WorkingFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Redirects a job's hard-coded input path to the job's test input, which the code calls the sample.
 * A second hard-coded path, such as that of a lookup file, may be redirected to one file or folder
 * of the test input. That file or folder is then left out of the job's input.
 */
final class JobInputs {
  private final RunRequest request;
  private final StandIns standIns;
  private final SampleFiles sample;
  private final NamedEntries named;
  private final List<HardCodedPath> unmapped = new ArrayList<>();

  /**
   * Maps each file or folder that was read from the test input to the hard-coded path that was used
   * to read it. Only paths that are redirected to the entire test input are included.
   */
  private final Map<Path, Path> readInTheWhole = new ConcurrentHashMap<>();

  private final Set<Path> readAsInput = ConcurrentHashMap.newKeySet();
  private volatile @Nullable WrittenPath whole;
  private boolean hidesRealData;

  JobInputs(RunRequest request, StandIns standIns, SampleFiles sample, NamedEntries named) {
    this.request = request;
    this.standIns = standIns;
    this.sample = sample;
    this.named = named;
  }

  /**
   * Whether the driver has not yet used the {@code {input}} path that it was given. It may still
   * have read the test input through a hard-coded path that was redirected there.
   */
  boolean driverIgnoresTheSample() {
    return Files.exists(standIns.input())
        && !standIns.inputUsed()
        && (whole != null
            || (!standIns.declared().containsValue(standIns.input())
                && entriesOfOtherPaths(null).containsAll(sample.openedEntries())));
  }

  /**
   * Redirects a job's missing input path to the job's test input. This is done only if one path is
   * missing and the test input is not otherwise in use. In any other case, the paths are recorded
   * so that the user is asked to declare them.
   *
   * @param missing the job's input paths that are hard-coded and do not exist
   */
  void supply(Collection<WrittenPath> missing, JobConf conf) throws IOException {
    if (missing.size() == 1
        && whole == null
        && !standIns.inputUsed()
        && Files.exists(standIns.input())) {
      WrittenPath input = missing.iterator().next();
      if (entriesOfOtherPaths(input.key()).isEmpty() || !leftOutOf(input.key()).isEmpty()) {
        give(input, conf);
        return;
      }
    }
    for (WrittenPath input : missing) {
      // Ask the user to declare the missing path. Do not ask if the path is relative and the
      // driver also uses {input}: the path is then probably a typo, which Hadoop reports
      // itself.
      if (!standIns.inputUsed() || !input.key().startsWith(WorkingFolder.PATH)) {
        unmapped.add(new HardCodedPath(input.shown(), "{input}/" + input.name(), MISSING_INPUT));
      }
    }
  }

  /**
   * Returns the files and folders of the test input to hide when this folder is listed. They are
   * hidden because other hard-coded paths are redirected to them.
   */
  Set<Path> leftOutOfListing(WrittenPath folder) throws IOException {
    return standsForTheWhole(folder.key()) ? leftOutOf(folder.key()) : Set.of();
  }

  void noteRead(WrittenPath location, Path file) {
    if (standIns.isInput(file)) {
      Path from = standIns.mappingOf(location.key());
      if (from == null) {
        readAsInput.add(file);
      } else if (standsForTheWhole(from)) {
        readInTheWhole.put(sample.entryOf(file), from);
      }
    }
  }

  List<HardCodedPath> unmapped() {
    return unmapped;
  }

  /**
   * Returns each hard-coded path that was redirected to the job's test input, with the file or
   * folder that it was redirected to.
   */
  List<HardCodedPath> describe() throws IOException {
    List<HardCodedPath> paths = new ArrayList<>();
    WrittenPath input = whole;
    if (input != null) {
      paths.add(describe(input));
    }
    named.claims().forEach(claim -> paths.add(describe(claim)));
    return paths;
  }

  private HardCodedPath describe(WrittenPath input) throws IOException {
    if (hidesRealData && standIns.inputUsed()) {
      return new HardCodedPath(input.shown(), input.shown(), REAL_DATA);
    }
    String without =
        leftOutOf(input.key()).stream()
            .map(entry -> String.valueOf(entry.getFileName()))
            .sorted()
            .collect(Collectors.joining(" and "));
    return new HardCodedPath(
        input.shown(), without.isEmpty() ? "{input}" : "{input} without " + without, null);
  }

  private HardCodedPath describe(NamedEntries.Claim claim) {
    String from = claim.from().shown();
    String to = sample.show(claim.to());
    if (named.isContested(claim)) {
      return new HardCodedPath(
          from, from.replaceFirst(".*?([^/]*/?[^/]+)$", "{input}/$1"), MISSING_INPUT);
    }
    Path readThrough = readInTheWhole.get(sample.entryOf(claim.to()));
    if (readThrough != null
        && named.wasRead(claim)
        && !claim.from().key().startsWith(readThrough)) {
      return new HardCodedPath(from, to, ALSO_IN_AN_INPUT);
    }
    boolean readTwice = readAsInput.stream().anyMatch(file -> file.startsWith(claim.to()));
    return new HardCodedPath(
        from, readTwice ? to + ", which was also read as part of {input}" : to, null);
  }

  private boolean standsForTheWhole(Path key) {
    WrittenPath input = whole;
    return (input != null && input.key().equals(key))
        || standIns.input().equals(standIns.declared().get(key));
  }

  /**
   * Returns the files and folders of the test input to leave out of a folder. They are left out
   * because they are the targets of other hard-coded paths. Nothing is left out if no data would
   * remain, as in a job that joins a file with itself.
   */
  private Set<Path> leftOutOf(Path folder) throws IOException {
    Set<Path> others = entriesOfOtherPaths(folder);
    return others.isEmpty()
            || Folders.entries(standIns.input()).stream()
                .allMatch(entry -> others.contains(entry) || SampleFiles.isHidden(entry))
        ? Set.of()
        : others;
  }

  /**
   * Returns the files and folders of the test input that are the targets of other hard-coded paths.
   * Hard-coded paths inside {@code folder} are ignored, because on a cluster their files are part
   * of that folder too.
   */
  private Set<Path> entriesOfOtherPaths(@Nullable Path folder) {
    Map<Path, Path> paths = new HashMap<>(standIns.declared());
    named.claims().forEach(claim -> paths.put(claim.from().key(), claim.to()));
    return paths.entrySet().stream()
        .filter(path -> folder == null || !path.getKey().startsWith(folder))
        .map(Map.Entry::getValue)
        .filter(to -> sample.hasEntries() && standIns.isInput(to) && !to.equals(standIns.input()))
        .map(sample::entryOf)
        .collect(Collectors.toSet());
  }

  private void give(WrittenPath input, JobConf conf) throws IOException {
    whole = input;
    Path root = standIns.input();
    String given = request.data().input();
    if (given != null && !root.equals(Path.of(given))) {
      // The user's input is a glob, and a hard-coded path cannot be redirected to a glob. So
      // replace the job's input path with the glob in its configuration.
      conf.set(FileInputFormat.INPUT_DIR, StringUtils.escapeString("file:" + given));
      return;
    }
    hidesRealData =
        !input.foreign() && !standIns.isSupplied(input.key()) && Files.exists(input.key());
    if (Files.isRegularFile(root) && !typeOf(root).equals(typeOf(input.key()))) {
      // The input file has another extension than the hard-coded path, and the extension
      // selects the compression codec. So make the hard-coded path a folder that contains the
      // file under its real name.
      standIns.mapInto(input, root);
      return;
    }
    // If the hard-coded path looks like a file and the test input has just one file, with
    // the same extension, redirect to that file instead of its folder. The driver may open
    // the file or inspect its name.
    List<Path> files = new ArrayList<>(Folders.entries(root));
    files.removeAll(leftOutOf(input.key()));
    boolean isThatFile =
        files.size() == 1
            && Files.isRegularFile(files.get(0))
            && !typeOf(input.key()).isEmpty()
            && typeOf(input.key()).equals(typeOf(files.get(0)));
    standIns.map(input, isThatFile ? files.get(0) : root);
  }

  private static String typeOf(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("^[^.]*$|^.*\\.", "");
  }
}
