package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import dev.partwise.worker.driver.log.WorkingFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/** Detects a job that succeeds although its output folder was never committed. */
@Detects(id = Uncommitted.ID, rank = 240, shown = Detects.Shown.ALL)
final class Uncommitted {
  static final String ID = "uncommitted";

  private final boolean holdsTemporary;
  private final boolean lacksSuccess;

  /**
   * Inspects a job's output folder. Call it when the job ends, because the driver may clean up the
   * folder afterwards.
   */
  Uncommitted(Path folder, JobConf conf) {
    this.holdsTemporary =
        Files.exists(folder.resolve(FileOutputCommitter.PENDING_DIR_NAME))
            && !conf.getBoolean("mapreduce.fileoutputcommitter.cleanup.skipped", false);
    this.lacksSuccess =
        conf.getBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, true)
            && !Files.exists(folder.resolve(FileOutputCommitter.SUCCEEDED_FILE_NAME));
  }

  /**
   * Returns the error for an output folder that was never committed. Returns nothing if the driver
   * has deleted the folder by the end of its run.
   */
  Optional<ObservedFault> find(String job, Path folder) {
    if (!Files.exists(folder) || !(holdsTemporary || lacksSuccess)) {
      return Optional.empty();
    }
    String signs =
        holdsTemporary
            ? "still contains _temporary" + (lacksSuccess ? " and has no _SUCCESS" : "")
            : "has no _SUCCESS";
    String what =
        Words.job(job) + " succeeded, but " + WorkingFolder.show(folder) + " " + signs + ".";
    return Optional.of(
        new ObservedFault(
            Finding.failure(
                ID,
                what,
                List.of(),
                "Extend FileOutputFormat and keep its committer. A committer of your own must call super.commitTask and super.commitJob."),
            what));
  }
}
