package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.hook.RunContext;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.ipc.RemoteException;

/**
 * The name node's state in the simulated HDFS: which files are open for writing. It also records
 * calls that would fail or behave differently on a real HDFS.
 */
public final class HdfsFiles {
  private final ObservationLog observations;
  private final Map<HdfsOutput, Path> writers = new LinkedHashMap<>();
  private volatile boolean used;

  public HdfsFiles(ObservationLog observations) {
    this.observations = observations;
  }

  public static HdfsFiles current() {
    return RunContext.current().get(HdfsFiles.class);
  }

  /** Whether the run has made any call to the simulated HDFS. */
  public boolean wasUsed() {
    return used;
  }

  /**
   * Records that the user's code did something that works on a local disk but not on HDFS. This is
   * shown as the likely cause if the run fails or its output differs.
   */
  public void note(String subject, String what, String fix) {
    String frame = Stacks.callingUserFrame();
    observations.add(
        new Clue.Cause(
            Condition.HDFS, subject, what + (frame == null ? "" : ", at " + frame) + ". " + fix));
  }

  /** Closes the files that are still open, as an HDFS client does when its JVM exits. */
  public void closeWriters() {
    close(writer -> true);
  }

  void closeWritersOf(HdfsStandIn client) {
    close(writer -> writer.belongsTo(client));
  }

  void noteUse() {
    used = true;
  }

  /**
   * Called when a path does not exist on the simulated HDFS. If the same path exists on the local
   * disk, this is recorded as a likely cause of a failure.
   */
  void missed(URI uri) {
    if (HdfsPlaces.has(uri)) {
      Path local = HdfsPlaces.localNamesake(uri);
      if (Files.exists(local)) {
        note(
            uri.getPath(),
            WorkingFolder.show(local) + " is on the local disk, but the code looks for it on HDFS",
            Files.isSymbolicLink(local)
                    || local.startsWith(RunContext.current().workerFolder().hadoopTemp())
                ? "A task's copy of a cache file is local. Open it with java.io, or through FileSystem.getLocal."
                : "Upload it with copyFromLocalFile, or read it through FileSystem.getLocal.");
      }
    }
  }

  synchronized FSDataOutputStream write(
      HdfsStandIn client, File file, String name, FSDataOutputStream disk) throws IOException {
    HdfsOutput writer = new HdfsOutput(this, client, name, disk, file.length() > 0);
    writers.put(writer, file.toPath());
    return new FSDataOutputStream(writer, null, file.length());
  }

  /**
   * Called before a file or folder is read. If that file, or a file in that folder, is still open
   * for writing, this is recorded as a likely cause of a failure.
   */
  synchronized void noteWritersOf(Path read) {
    writers.forEach(
        (writer, file) -> {
          if (file.startsWith(read)) {
            note(
                writer.name(),
                writer.name() + " is read while it is still open for writing",
                "On HDFS flush() does not make data visible to readers. Close the stream before you read the file.");
          }
        });
  }

  synchronized boolean hasWriter(File file) {
    return writers.containsValue(file.toPath());
  }

  void requireNoWriter(File file, String name) throws IOException {
    if (hasWriter(file)) {
      note(
          name,
          name + " is opened for writing while it still has a writer",
          "Close the first stream, or give each writer a file of its own.");
      throw new RemoteException(
          "org.apache.hadoop.hdfs.protocol.AlreadyBeingCreatedException",
          "Failed to open " + name + " for writing, because its lease is held already");
    }
  }

  synchronized void closed(HdfsOutput writer) {
    writers.remove(writer);
  }

  synchronized void moved(File from, File to) {
    writers.replaceAll(
        (writer, file) ->
            file.startsWith(from.toPath())
                ? to.toPath().resolve(from.toPath().relativize(file))
                : file);
  }

  synchronized void deleted(File gone) {
    for (Map.Entry<HdfsOutput, Path> writer : Map.copyOf(writers).entrySet()) {
      if (writer.getValue().startsWith(gone.toPath())) {
        writer.getKey().lose();
        writers.remove(writer.getKey());
      }
    }
  }

  private synchronized void close(Predicate<HdfsOutput> chosen) {
    for (HdfsOutput writer : writers.keySet().stream().filter(chosen).toList()) {
      try {
        writer.close();
      } catch (IOException | FSError e) {
        // Ignore the failure. The stream belonged to a task, and its file was already closed
        // when the task ended.
      }
    }
  }
}
