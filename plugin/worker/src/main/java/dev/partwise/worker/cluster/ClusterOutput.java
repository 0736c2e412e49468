package dev.partwise.worker.cluster;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Mode;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.driver.log.RefusedException;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.OverrideUnused;
import dev.partwise.worker.output.LocalOutput;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.mapred.JobConf;

/** A driver's output on the cluster. It is either downloaded to this machine or only listed. */
record ClusterOutput(RunRequest request, Staging staging, Configuration conf) {
  List<OutputFile> collect(List<JobConf> jobs) throws IOException {
    org.apache.hadoop.fs.Path remote = remote();
    // Use a new FileSystem, because the driver may have closed the cached one.
    try (FileSystem fileSystem = FileSystem.newInstance(remote.toUri(), conf)) {
      if (!requireNonNull(request.cluster()).transfers().fetchesOutput()) {
        return list(fileSystem);
      }
      String output =
          Locations.isUri(request.data().output()) ? RunFiles.OUTPUT : request.data().output();
      Path local = WorkingFolder.PATH.resolve(output);
      if (fileSystem.exists(remote)) {
        checkRoom(fileSystem.getContentSummary(remote).getLength(), local);
        fetch(fileSystem, fileSystem.getFileStatus(remote), local);
      }
      return new LocalOutput(request, jobs, file -> writerOf(local.relativize(file), jobs))
          .list(output);
    } catch (IOException | InvalidPathException e) {
      if (requireNonNull(request.cluster()).mode() == Mode.MINICLUSTER
          || Locations.isUri(request.data().output())) {
        throw new RefusedException("Cannot read the output in " + remote, e);
      }
      staging.keep();
      throw new RefusedException(
          "The output is kept in "
              + remote
              + ", for you to fetch and remove. It cannot be copied to this machine",
          e);
    }
  }

  /**
   * Returns an error if the user has set {@code hadoop.output} but the driver wrote nothing to that
   * path. Call it after {@link #collect}.
   */
  List<Observation> unusedOverride() throws IOException {
    String output = request.data().output();
    if (!request.data().outputOverridden()) {
      return List.of();
    }
    try (FileSystem fileSystem = FileSystem.newInstance(remote().toUri(), conf)) {
      return fileSystem.exists(remote()) ? List.of() : List.of(OverrideUnused.ofOutput(output));
    }
  }

  /**
   * Returns the job that wrote a file, by finding the job whose output folder contains it. The
   * writing task itself cannot be observed on a cluster.
   */
  private Optional<LocalOutput.Writer> writerOf(Path below, List<JobConf> jobs) {
    String file =
        remote().toUri().getPath() + "/" + below.toString().replace(File.separatorChar, '/');
    return jobs.stream()
        .filter(
            job -> {
              org.apache.hadoop.fs.Path folder =
                  org.apache.hadoop.mapred.FileOutputFormat.getOutputPath(job);
              return folder != null && file.startsWith(folder.toUri().getPath() + "/");
            })
        .reduce((first, last) -> last)
        .map(
            job ->
                new LocalOutput.Writer(
                    job,
                    null,
                    JobSettings.outputFormat(job)
                                .matches("(org\\.apache\\.hadoop\\..*)?TextOutputFormat")
                            && OutputNames.isDefaultPart(String.valueOf(below.getFileName()))
                        ? OutputFile.Origin.TEXT
                        : OutputFile.Origin.UNKNOWN));
  }

  private org.apache.hadoop.fs.Path remote() {
    return Locations.isUri(request.data().output())
        ? new org.apache.hadoop.fs.Path(request.data().output())
        : new org.apache.hadoop.fs.Path(staging.folder(), RunFiles.OUTPUT);
  }

  private List<OutputFile> list(FileSystem fileSystem) throws IOException {
    List<OutputFile> files = new ArrayList<>();
    if (fileSystem.exists(remote())) {
      URI root = fileSystem.makeQualified(remote()).toUri();
      for (RemoteIterator<LocatedFileStatus> all = fileSystem.listFiles(remote(), true);
          all.hasNext(); ) {
        FileStatus file = all.next();
        String name = file.getPath().getName();
        String below = file.getPath().toUri().getPath().substring(root.getPath().length());
        if (!OutputNames.isMarker(name) && !OutputNames.isNamedLikeASummary(name)) {
          files.add(
              new OutputFile(
                  below.isEmpty() ? name : below.substring(1),
                  file.getLen(),
                  new OutputFile.Content.NotFetched(),
                  null));
        }
      }
    }
    files.sort(Comparator.comparing(OutputFile::name));
    return files;
  }

  private static void checkRoom(long bytes, Path local) throws IOException {
    Path folder = Files.createDirectories(local.getParent());
    long free = Files.getFileStore(folder).getUsableSpace();
    if (bytes > free) {
      throw new IOException(
          "the output has "
              + bytes
              + " bytes, and "
              + folder
              + " has room for only "
              + free
              + ". Only rules on file names and counters can be checked without a copy on this machine");
    }
  }

  private static void fetch(FileSystem fileSystem, FileStatus remote, Path local)
      throws IOException {
    if (remote.isDirectory()) {
      Files.createDirectories(local);
      for (FileStatus child : fileSystem.listStatus(remote.getPath())) {
        fetch(fileSystem, child, local.resolve(child.getPath().getName()));
      }
    } else {
      Files.createDirectories(local.getParent());
      try (InputStream in = fileSystem.open(remote.getPath())) {
        Files.copy(in, local);
      }
    }
  }
}
