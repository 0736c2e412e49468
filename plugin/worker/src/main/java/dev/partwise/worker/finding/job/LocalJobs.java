package dev.partwise.worker.finding.job;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.Progress;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.output.LocalOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.mapred.JobConf;

/** The jobs that one driver has submitted in local mode, in the order of submission. */
public final class LocalJobs {

  private final List<JobObserver> jobs = new CopyOnWriteArrayList<>();
  private final AtomicInteger lastNumber = new AtomicInteger();

  private Map<Path, JobObserver> unfiled = Map.of();

  static LocalJobs current() {
    return RunContext.current().get(LocalJobs.class);
  }

  /**
   * Handles a call of {@code System.exit} inside a job: fails the job and throws an {@code Error}.
   * Does nothing if the calling thread does not belong to a job.
   */
  public static void failCurrentOnExit(int status) {
    JobObserver job = JobObserver.current();
    if (job != null) {
      TaskObserver task = TaskObserver.current();
      String where = task == null ? "the job's committer" : "a task";
      Error death =
          new Error(
              "System.exit("
                  + status
                  + ") was called in "
                  + where
                  + ", which fails it on a cluster");
      // Record the failure before throwing, because the user's code may catch even an Error and
      // continue.
      if (task == null) {
        job.fail(death, null, null);
      } else {
        task.exited(death);
      }
      throw death;
    }
  }

  /** Whether the calling thread belongs to a job, as opposed to the driver. */
  public static boolean isInAJob() {
    return JobObserver.current() != null;
  }

  public boolean anyRunning() {
    return jobs.stream().anyMatch(job -> !job.hasEnded());
  }

  public boolean anyFailed() {
    return jobs.stream().anyMatch(JobObserver::hasFailed);
  }

  public Optional<Progress> progress() {
    return jobs.stream().filter(job -> !job.hasEnded()).findFirst().map(JobObserver::progress);
  }

  public List<SubmittedJob> describe() {
    return jobs.stream().map(JobObserver::describe).toList();
  }

  /**
   * Returns an observation for each job whose output format received records but wrote no files.
   */
  public List<Observation> sentElsewhere() {
    return jobs.stream()
        .filter(JobObserver::sentRecordsElsewhere)
        .<Observation>map(
            job ->
                new Observation.WroteOutside(
                    "gave its records to "
                        + JobSettings.outputFormat(job.conf()).replaceFirst(".*[.$]", "")
                        + ", which writes no files"))
        .toList();
  }

  /**
   * Adds text files to the output folder for jobs whose output format wrote no files, such as a
   * database's format. The files contain the records that those jobs wrote.
   */
  public void keepUnfiledRecords(Path output) throws IOException {
    unfiled = UnfiledRecords.moveTo(output, jobs);
  }

  public List<ObservedFault> faultsOfFolders() {
    return jobs.stream().flatMap(job -> job.faultsOfItsFolder().stream()).toList();
  }

  public List<Observation> librariesUsed() {
    return jobs.stream().flatMap(job -> job.librariesUsed().stream()).distinct().toList();
  }

  public List<String> ids() {
    return jobs.stream().map(JobObserver::id).toList();
  }

  public List<JobConf> settings() {
    return jobs.stream().map(JobObserver::conf).toList();
  }

  /** Returns the task that last wrote the given file, with its job's configuration. */
  public Optional<LocalOutput.Writer> writerOf(Path file) {
    JobObserver source = unfiled.get(file);
    if (source != null) {
      return Optional.of(new LocalOutput.Writer(source.conf(), null, UnfiledRecords.ORIGIN));
    }
    return jobs.stream()
        .flatMap(
            job ->
                job.files().writerOf(file).stream()
                    .map(
                        written ->
                            new LocalOutput.Writer(
                                job.conf(),
                                written.task.number(),
                                new OutputFile.Origin(written.isText, List.of(), written.handed))))
        .reduce((first, last) -> last);
  }

  List<JobObserver> all() {
    return jobs;
  }

  /** Returns the next job number. The numbers start at 1 in each run of a driver. */
  int nextNumber() {
    return lastNumber.incrementAndGet();
  }
}
