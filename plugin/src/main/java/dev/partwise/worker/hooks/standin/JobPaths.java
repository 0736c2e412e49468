package dev.partwise.worker.hooks.standin;

import dev.partwise.model.Folders;
import dev.partwise.model.Locations;
import dev.partwise.model.Observation;
import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.log.WorkingFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;

/** Gives the sample to a job whose input is hard-coded, and notes what else is. */
public final class JobPaths {
  private static final String MULTIPLE_INPUTS = "mapreduce.input.multipleinputs.dir.formats";
  private static final Pattern GLOB = Pattern.compile("/[^/]*[*?\\[{].*");

  private final RunRequest request;
  private final StandIns standIns;
  private final JobOutputs outputs;
  private final Map<String, Observation> found = new LinkedHashMap<>();
  private final List<Observation> missingInputs = new ArrayList<>();
  private boolean sampleGiven;

  public JobPaths(RunRequest request, StandIns standIns) {
    this.request = request;
    this.standIns = standIns;
    this.outputs = new JobOutputs(standIns);
  }

  public static JobPaths current() {
    return RunContext.current().get(JobPaths.class);
  }

  public JobOutputs outputs() {
    return outputs;
  }

  /**
   * Moves a hard-coded output to where it is checked, and returns what the driver had hard-coded.
   */
  public synchronized List<Observation> conclude(boolean ranThrough) throws IOException {
    if (!ranThrough) {
      return missingInputs.isEmpty() ? List.copyOf(found.values()) : missingInputs;
    }
    for (Observation.HardCodedPath path : outputs.settle()) {
      found.put(path.from(), path);
    }
    if (found.isEmpty()) {
      // The driver has only cleared a folder, or has the given paths on another file system.
      standIns.used().entrySet().stream()
          .filter(use -> use.getKey().startsWith(StandIns.FOLDER))
          .findFirst()
          .ifPresent(use -> note(use.getValue().shown(), null, true));
    }
    return found.values().stream().limit(Observation.LIMIT).toList();
  }

  synchronized void submitting(JobConf conf) throws IOException {
    Map<Path, Location> missing = new LinkedHashMap<>();
    for (String text : inputsOf(conf)) {
      Location input = locate(GLOB.matcher(text).replaceFirst(""), conf);
      if (input == null) {
        continue;
      }
      Path file = standIns.use(input);
      outputs.noteJobInput(file);
      if (Files.notExists(file) && isHardCoded(input) && !outputs.hold(input)) {
        missing.put(input.key(), input);
      }
    }
    if (missing.size() == 1
        && !sampleGiven
        && !standIns.inputUsed()
        && Files.exists(standIns.input())) {
      giveSample(missing.values().iterator().next(), conf);
    } else {
      for (Location input : missing.values()) {
        // Beside {input}, a relative path that is missing is more likely a slip.
        if (!standIns.inputUsed() || !input.key().startsWith(WorkingFolder.PATH)) {
          missingInputs.add(
              new Observation.HardCodedPath(input.shown(), "{input}/" + input.name(), false));
        }
      }
    }
    String text = conf.get(FileOutputFormat.OUTDIR);
    Location output = text == null ? null : locate(text, conf);
    if (output != null && output.foreign()) {
      // The committer of an object store needs that store.
      conf.set(
          "mapreduce.outputcommitter.factory.scheme." + output.shown().replaceFirst(":.*", ""),
          "org.apache.hadoop.mapreduce.lib.output.FileOutputCommitterFactory");
    }
    if (output != null && isHardCoded(output)) {
      outputs.add(output);
      if (standIns.fileOf(output).startsWith(StandIns.FOLDER)) {
        note(output.shown(), null, true);
      }
    }
  }

  private static List<String> inputsOf(JobConf conf) {
    List<String> inputs = new ArrayList<>();
    for (String path : StringUtils.split(conf.get(FileInputFormat.INPUT_DIR, ""))) {
      inputs.add(StringUtils.unEscapeString(path));
    }
    for (String pair : conf.getStringCollection(MULTIPLE_INPUTS)) {
      inputs.add(pair.replaceFirst(";[^;]*$", ""));
    }
    return inputs;
  }

  /**
   * Returns null for a path that really is on another file system. From now on, serves a local one
   * that does not exist and is neither the project's nor temporary.
   */
  private @Nullable Location locate(String text, JobConf conf) {
    org.apache.hadoop.fs.Path path =
        new org.apache.hadoop.fs.Path(text.isEmpty() || text.endsWith(":") ? text + "/" : text);
    URI uri = path.toUri();
    Location location =
        Location.of(
            uri.getScheme() == null
                ? path.makeQualified(
                    FileSystem.getDefaultUri(conf),
                    new org.apache.hadoop.fs.Path(WorkingFolder.PATH.toUri().getPath()))
                : path);
    Path key = location.key();
    boolean reallyGoesThere =
        uri.getScheme() != null
            && !uri.getScheme().equals("file")
            && (Locations.isLocal(uri) || request.allowed().contains("remote-path"));
    if (reallyGoesThere) {
      return null;
    }
    if (!location.foreign()
        && Files.notExists(key, LinkOption.NOFOLLOW_LINKS)
        && !standIns.isSupplied(key)
        && Stream.of(request.projectFolder(), System.getProperty("java.io.tmpdir"), "/tmp")
            .noneMatch(key::startsWith)) {
      standIns.serve(location);
    }
    return location;
  }

  private boolean isHardCoded(Location location) {
    Path file = standIns.fileOf(location);
    return file.startsWith(WorkingFolder.PATH)
        && !standIns.isInput(file)
        && !file.startsWith(standIns.output())
        && (file.startsWith(StandIns.FOLDER) || file.equals(location.key()));
  }

  private void giveSample(Location input, JobConf conf) throws IOException {
    sampleGiven = true;
    Path sample = standIns.input();
    String given = request.input();
    if (given != null && !sample.equals(Path.of(given))) {
      // No path can stand for a glob, so the job is given the glob itself.
      conf.set(FileInputFormat.INPUT_DIR, StringUtils.escapeString("file:" + given));
      note(input.shown(), "{input}", true);
      return;
    }
    if (Files.isRegularFile(sample) && !typeOf(sample).equals(typeOf(input.key()))) {
      // The name of a file picks its codec, so it keeps that name, in a folder of the hard-coded
      // one.
      standIns.mapInto(input, sample);
      note(input.shown(), "{input}", true);
      return;
    }
    // A driver that names a file may also open it, or look at its name.
    List<Path> files = Folders.entries(sample);
    if (files.size() == 1
        && Files.isRegularFile(files.get(0))
        && !typeOf(input.key()).isEmpty()
        && typeOf(input.key()).equals(typeOf(files.get(0)))) {
      sample = files.get(0);
    }
    standIns.map(input, sample);
    note(input.shown(), "{input}", true);
  }

  private void note(String from, @Nullable String to, boolean settled) {
    found.put(from, new Observation.HardCodedPath(from, to, settled));
  }

  private static String typeOf(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("^[^.]*$|^.*\\.", "");
  }
}
