package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.hook.RunContext;
import java.io.File;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/**
 * Redirects Hadoop's file accesses from hard-coded paths to their stand-ins, the local files that
 * replace them. The driver still sees the paths that it wrote.
 */
@Hooks(Layer.STAND_IN)
public final class StandInHooks {
  private static final String RAW = "fs.RawLocalFileSystem";

  private StandInHooks() {}

  @After(in = RAW)
  public static File pathToFile(File stock, RawLocalFileSystem raw, org.apache.hadoop.fs.Path path)
      throws IOException {
    if (!RunContext.hasStarted()) {
      return stock;
    }
    WrittenPath location = WrittenPath.of(qualified(raw, path));
    JobPaths.current().named().lookAt(location);
    Path file = StandIns.current().use(location);
    return StandIns.current().isServed(location) || HdfsStandIn.serves(raw, path)
        ? file.toFile()
        : stock;
  }

  @After(
      in = RAW,
      method = {"getFileStatus", "getFileLinkStatus"})
  public static FileStatus status(
      FileStatus status, RawLocalFileSystem raw, org.apache.hadoop.fs.Path path) {
    if (isServed(raw, path) || HdfsStandIn.serves(raw, path)) {
      // Read the permissions now, while the status still has the real local path. Hadoop loads
      // them lazily from that path, which is about to be replaced with the path that the
      // driver used.
      status.getPermission();
      status.setPath(qualified(raw, path));
    }
    return status;
  }

  @Around(in = RAW)
  public static FileStatus[] listStatus(
      MethodHandle stock, RawLocalFileSystem raw, org.apache.hadoop.fs.Path path) throws Throwable {
    if (!RunContext.hasStarted()) {
      return (FileStatus[]) stock.invokeExact(raw, path);
    }
    WrittenPath location = WrittenPath.of(qualified(raw, path));
    Path file = raw.pathToFile(path).toPath();
    JobPaths.current().named().noteListing(location);
    FileStatus[] listing = (FileStatus[]) stock.invokeExact(raw, path);
    if (listing.length == 1
        && (isServed(raw, path) || HdfsStandIn.serves(raw, path))
        && Files.isRegularFile(file)) {
      // Listing a file returns the file itself, which must keep the path that the driver used.
      listing[0].setPath(qualified(raw, path));
      return listing;
    }
    Set<Path> leftOut = JobPaths.current().inputs().leftOutOfListing(location);
    return leftOut.isEmpty()
        ? listing
        : Arrays.stream(listing)
            .filter(status -> !leftOut.contains(file.resolve(status.getPath().getName())))
            .toArray(FileStatus[]::new);
  }

  @Before(in = RAW)
  public static void open(RawLocalFileSystem raw, org.apache.hadoop.fs.Path path, int bufferSize) {
    if (RunContext.hasStarted() && !OutputNames.isMarker(path.getName())) {
      JobPaths.current()
          .opened(WrittenPath.of(qualified(raw, path)), raw.pathToFile(path).toPath());
    }
  }

  @Before(in = RAW)
  public static void mkOneDirWithMode(
      RawLocalFileSystem raw, org.apache.hadoop.fs.Path path, File folder, FsPermission mode)
      throws IOException {
    makeRoom(raw, path);
  }

  @Before(in = RAW)
  public static void createOutputStreamWithMode(
      RawLocalFileSystem raw, org.apache.hadoop.fs.Path path, boolean append, FsPermission mode)
      throws IOException {
    makeRoom(raw, path);
  }

  @Before(in = RAW)
  public static void rename(
      RawLocalFileSystem raw, org.apache.hadoop.fs.Path from, org.apache.hadoop.fs.Path to)
      throws IOException {
    makeRoom(raw, to);
    if (RunContext.hasStarted()) {
      Path file = raw.pathToFile(from).toPath();
      // If the driver moves a file out of its test input, count the file as opened, because
      // the driver will read it under its new name.
      if (StandIns.current().isInput(file)) {
        JobPaths.current().opened(file);
      }
    }
  }

  /**
   * Redirects a job's hard-coded paths just before the job is submitted. This cannot wait, because
   * during submission the local runner copies the configuration for the output committer.
   */
  @Before(in = "mapreduce.Job")
  public static void submit(Job job) throws IOException {
    JobPaths.current().submitting((JobConf) job.getConfiguration());
  }

  @After(in = "mapreduce.Job", method = "submit")
  public static void submitted(Job job) {
    JobPaths.current().outputs().keepWhatTheDriverOpened();
  }

  /** Returns the path as an absolute one, with the file system's scheme and authority. */
  public static org.apache.hadoop.fs.Path qualified(
      RawLocalFileSystem raw, org.apache.hadoop.fs.Path path) {
    return path.makeQualified(raw.getUri(), raw.getWorkingDirectory());
  }

  /**
   * Creates the parent folders of the local file that a path is redirected to. Hadoop creates only
   * the parents of the path that the driver wrote, and those may be redirected to a different
   * place.
   */
  private static void makeRoom(RawLocalFileSystem raw, org.apache.hadoop.fs.Path path)
      throws IOException {
    if (isServed(raw, path)) {
      Files.createDirectories(raw.pathToFile(path).toPath().getParent());
    }
  }

  private static boolean isServed(RawLocalFileSystem raw, org.apache.hadoop.fs.Path path) {
    return RunContext.hasStarted()
        && StandIns.current().isServed(WrittenPath.of(qualified(raw, path)));
  }
}
