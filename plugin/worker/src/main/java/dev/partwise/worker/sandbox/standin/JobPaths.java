package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds the hard-coded paths in each submitted job, redirects them, and reports what they were
 * redirected to.
 */
public final class JobPaths {
  private static final String MULTIPLE_INPUTS = "mapreduce.input.multipleinputs.dir.formats";
  private static final Pattern GLOB = Pattern.compile("/[^/]*[*?\\[{].*");

  private final RunRequest request;
  private final StandIns standIns;
  private final GivenPaths given;
  private final SampleFiles sample;
  private final NamedEntries named;
  private final JobInputs inputs;
  private final JobOutputs outputs;
  private final Set<String> onDefaultFileSystem = new LinkedHashSet<>();
  private boolean servesProjectAndTemporary;

  /**
   * Creates the path tracking for one run of a driver.
   *
   * @param isInAJob tests whether the calling thread belongs to a job, as opposed to the driver
   */
  public JobPaths(RunRequest request, StandIns standIns, BooleanSupplier isInAJob) {
    this.request = request;
    this.standIns = standIns;
    this.given = new GivenPaths(request);
    this.sample = new SampleFiles(request, standIns.input());
    this.named = new NamedEntries(standIns, given, sample);
    this.inputs = new JobInputs(request, standIns, sample, named);
    this.outputs = new JobOutputs(standIns, isInAJob);
  }

  public static JobPaths current() {
    return RunContext.current().get(JobPaths.class);
  }

  public JobOutputs outputs() {
    return outputs;
  }

  NamedEntries named() {
    return named;
  }

  JobInputs inputs() {
    return inputs;
  }

  /**
   * Moves a hard-coded output folder to {@code {output}}, the folder that Partwise checks, and
   * returns the errors and warnings about hard-coded paths.
   *
   * @param ranThrough whether the driver ended without an error
   * @param succeeded whether the driver ended without an error and also submitted a job
   */
  public synchronized List<Observation> conclude(boolean ranThrough, boolean succeeded)
      throws IOException {
    if (DefaultFileSystem.of(request) == DefaultFileSystem.HDFS) {
      settleOnHdfs(ranThrough);
      // This is a rerun under a simulated cluster condition. Do not report the hard-coded
      // paths again, because the first, ordinary run has reported them.
      return List.of();
    }
    if (!ranThrough && !inputs.unmapped().isEmpty()) {
      return List.copyOf(UnmappedPath.among(inputs.unmapped()).stream().toList());
    }
    List<HardCodedPath> found = new ArrayList<>(inputs.describe());
    found.addAll(outputs.settle(ranThrough));
    if (ranThrough && found.isEmpty()) {
      // No job read or wrote a hard-coded path, but the driver itself may have used one, for
      // example to delete a folder. Report the first such path.
      standIns.used().entrySet().stream()
          .filter(use -> use.getKey().startsWith(StandIns.FOLDER))
          .findFirst()
          .ifPresent(use -> found.add(new HardCodedPath(use.getValue().shown(), null, null)));
    }
    // Put first the paths that the user must declare. They fail the build, so they must not
    // be dropped when the list is cut to its maximum length.
    found.sort(Comparator.comparing(HardCodedPath::settled));
    List<HardCodedPath> shown = found.subList(0, Math.min(found.size(), Observation.LIMIT));
    List<Observation> seen = new ArrayList<>();
    UnmappedPath.among(shown).ifPresent(seen::add);
    HardCodedPath.warning(shown).ifPresent(seen::add);
    seen.add(new Observation.JobLocations(List.copyOf(onDefaultFileSystem)));
    // Report unused test input only if the driver succeeded. A driver that failed may have
    // stopped before it needed the input.
    if (succeeded) {
      UnopenedSample.find(sample).ifPresent(seen::add);
    }
    return seen;
  }

  /**
   * Called whenever any thread opens a file for reading through {@code java.io} or {@code
   * java.nio}.
   */
  public void openedLocally(Path absolute) {
    if (!OutputNames.isMarker(String.valueOf(absolute.getFileName()))) {
      opened(absolute.normalize());
    }
  }

  /** Records that a file was opened for reading, through any API. */
  void opened(Path file) {
    if (standIns.isInput(file)) {
      sample.noteOpened(file);
    } else {
      outputs.opened(file);
    }
  }

  /**
   * Records that a file was opened for reading through Hadoop.
   *
   * @param location the path as the driver wrote it
   * @param file the local file that the path is redirected to
   */
  void opened(WrittenPath location, Path file) {
    opened(file);
    named.noteRead(location);
    inputs.noteRead(location, file);
  }

  synchronized void submitting(JobConf conf) throws IOException {
    String text = conf.get(FileOutputFormat.OUTDIR);
    WrittenPath output = text == null ? null : locate(text, conf);
    if (output != null) {
      named.noteJobOutput(output);
    }
    for (WrittenPath file : locateAll(cacheFilesOf(conf), conf)) {
      named.lookAt(file);
    }
    noteLocations(conf);
    supplyInputs(locateAll(inputsOf(conf), conf), conf);
    if (output != null) {
      prepareOutput(output, conf);
    }
    outputs.submitting(output != null && isHardCoded(output) ? output : null);
  }

  /** Whether a local file was written during this run. */
  boolean isNew(Path file) {
    return given.isNew(file);
  }

  /**
   * Collects the output of a run on the simulated HDFS. Local output is merged in, because a driver
   * may write some or all of its result to the local disk.
   */
  private void settleOnHdfs(boolean ranThrough) throws IOException {
    HdfsPlaces.merge(WorkingFolder.PATH.resolve(request.data().output()), standIns.output());
    outputs.settle(ranThrough);
  }

  /**
   * Records which of a job's paths are on the default file system. A job that explicitly makes the
   * local disk its default file system is skipped, because its paths are local on purpose.
   */
  private void noteLocations(JobConf conf) {
    if (JobSettings.isSet(conf, FileSystem.FS_DEFAULT_NAME_KEY)
        && Locations.isLocal(FileSystem.getDefaultUri(conf))) {
      return;
    }
    List<String> paths = new ArrayList<>(inputsOf(conf));
    paths.addAll(Stream.ofNullable(conf.get(FileOutputFormat.OUTDIR)).toList());
    cacheFilesOf(conf).stream().filter(file -> !Locations.isUri(file)).forEach(paths::add);
    locateAll(paths, conf)
        .forEach(location -> onDefaultFileSystem.add(WorkingFolder.show(location.key())));
  }

  private void supplyInputs(List<WrittenPath> all, JobConf conf) throws IOException {
    for (WrittenPath input : all) {
      named.lookAt(input);
      named.noteJobInput(input);
      standIns.use(input);
    }
    boolean ignoresTheSample = inputs.driverIgnoresTheSample();
    Map<Path, WrittenPath> missing = new LinkedHashMap<>();
    for (WrittenPath input : all) {
      Path key = input.key();
      if (isOnTheDisk(input)
          && (isMissingElsewhere(key)
              || (ignoresTheSample && !named.isInAJobOutput(key) && given.isOnlyInCode(key)))) {
        standIns.serve(input);
      }
      servesProjectAndTemporary |=
          !input.foreign()
              && standIns.isServed(input)
              && !standIns.isSupplied(key)
              && !standIns.isDeclared(input)
              && given.isInProjectOrTemporary(key);
      Path file = standIns.use(input);
      outputs.noteJobInput(file);
      HdfsFiles.current().noteWritersOf(file);
      if (standIns.isMissing(file)
          && isHardCoded(input)
          && !outputs.hold(input)
          && !isOnlyLocal(input)) {
        missing.put(key, input);
      }
    }
    inputs.supply(missing.values(), conf);
  }

  private void prepareOutput(WrittenPath output, JobConf conf) throws IOException {
    Path key = output.key();
    if (output.foreign()) {
      // Use the ordinary file committer, because an object store's committer needs the real store.
      conf.set(
          "mapreduce.outputcommitter.factory.scheme." + output.shown().replaceFirst(":.*", ""),
          "org.apache.hadoop.mapreduce.lib.output.FileOutputCommitterFactory");
    } else if (isOnTheDisk(output)
        && (isMissingElsewhere(key)
            || (servesProjectAndTemporary && Files.notExists(key) && given.isOnlyInCode(key)))) {
      standIns.serve(output);
    }
  }

  /**
   * Whether the driver has created this input on the local disk, while the job looks for it on the
   * simulated HDFS.
   */
  private static boolean isOnlyLocal(WrittenPath input) {
    return input.key().startsWith(HdfsPlaces.HOME)
        && Files.exists(WorkingFolder.PATH.resolve(HdfsPlaces.HOME.relativize(input.key())));
  }

  private boolean isOnTheDisk(WrittenPath location) {
    return !standIns.isServed(location) && !standIns.isSupplied(location.key());
  }

  private boolean isMissingElsewhere(Path key) {
    return Files.notExists(key, LinkOption.NOFOLLOW_LINKS) && !given.isInProjectOrTemporary(key);
  }

  private static List<String> inputsOf(JobConf conf) {
    List<String> inputs = new ArrayList<>();
    for (String path : StringUtils.split(conf.get(FileInputFormat.INPUT_DIR, ""))) {
      inputs.add(StringUtils.unEscapeString(path));
    }
    for (String pair : conf.getStringCollection(MULTIPLE_INPUTS)) {
      inputs.add(pair.replaceFirst(";[^;]*$", ""));
    }
    return inputs.stream().map(input -> GLOB.matcher(input).replaceFirst("")).toList();
  }

  /** Returns the paths of a job's cache files and archives, without their {@code #link} names. */
  private static List<String> cacheFilesOf(JobConf conf) {
    return Stream.of(MRJobConfig.CACHE_FILES, MRJobConfig.CACHE_ARCHIVES)
        .flatMap(name -> conf.getStringCollection(name).stream())
        .flatMap(
            uri ->
                Arrays.stream(StringUtils.stringToURI(new String[] {uri.replaceFirst("#.*", "")})))
        .filter(uri -> uri.getPath() != null)
        .map(uri -> new org.apache.hadoop.fs.Path(uri).toString())
        .toList();
  }

  private List<WrittenPath> locateAll(List<String> texts, JobConf conf) {
    return texts.stream().flatMap(text -> Stream.ofNullable(locate(text, conf))).toList();
  }

  /**
   * Parses a path from a job's configuration. Returns null if the job really accesses that path on
   * a remote file system, so that it is not redirected to a local folder.
   */
  private @Nullable WrittenPath locate(String text, JobConf conf) {
    org.apache.hadoop.fs.Path path =
        new org.apache.hadoop.fs.Path(text.isEmpty() || text.endsWith(":") ? text + "/" : text);
    URI uri = path.toUri();
    if (uri.getScheme() == null) {
      return WrittenPath.of(
          path.makeQualified(
              FileSystem.getDefaultUri(conf),
              new org.apache.hadoop.fs.Path(
                  StandInFileSystem.workingFolderOn(FileSystem.getDefaultUri(conf)))));
    }
    boolean reallyGoesThere =
        !uri.getScheme().equals("file")
            && (Locations.isLocal(uri) || request.permissions().remotePaths());
    return reallyGoesThere ? null : WrittenPath.of(path);
  }

  private boolean isHardCoded(WrittenPath location) {
    Path file = standIns.fileOf(location);
    return file.startsWith(WorkingFolder.PATH)
        && !standIns.isInput(file)
        && !file.startsWith(standIns.output())
        && (file.startsWith(StandIns.FOLDER) || file.equals(location.key()));
  }
}
