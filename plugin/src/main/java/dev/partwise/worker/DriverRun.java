package dev.partwise.worker;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.Condition;
import dev.partwise.job.DriverEnd;
import dev.partwise.job.Folders;
import dev.partwise.job.Outcome;
import dev.partwise.job.Reply;
import dev.partwise.job.RunRequest;
import dev.partwise.job.Scratch;
import dev.partwise.worker.cluster.ClusterPlatform;
import dev.partwise.worker.local.LocalPlatform;
import dev.partwise.worker.rehearse.Rehearsal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** One request, from the loading of its main class to the reply. */
final class DriverRun {

  private static final boolean SHARES_CLASSES =
      System.getProperty("java.vm.info").contains("sharing");

  private final RunRequest request;
  private final Scratch scratch;
  private final JobLog log;
  private final boolean shared;

  /** Takes whether other jobs run in this JVM too. */
  DriverRun(RunRequest request, Scratch scratch, JobLog log, boolean shared) {
    this.request = request;
    this.scratch = scratch;
    this.log = log;
    this.shared = shared;
  }

  Reply run() throws IOException, InterruptedException {
    JobClasses.use(request.classPath());
    boolean isolated = request.trial().has(Condition.ISOLATION);
    // Under isolation the JVM's own loader must not have the project, or tasks would meet there.
    JobClassLoader own =
        shared || isolated ? new JobClassLoader(request.classPath(), !shared) : null;
    ClassLoader loader = own == null ? ClassLoader.getSystemClassLoader() : own;
    Rehearsal.begin(request, scratch, !shared);
    Thread worker = Thread.currentThread();
    try (JobLog.Session output = log.open(Path.of(request.log()))) {
      Platform platform =
          request.cluster() == null
              ? LocalPlatform.open(request, scratch)
              : ClusterPlatform.open(request, scratch);
      // The output may hold the user's Writables, so this thread needs their classes as well.
      worker.setContextClassLoader(loader);
      long start = System.nanoTime();
      Driver driver = Driver.start(request, loader, platform);
      DriverEnd end = new DriverWait(driver, platform, scratch, request.timeout()).await();
      Duration time = Duration.ofNanos(System.nanoTime() - start).minus(platform.overhead());
      Outcome outcome = platform.finish(time, end, output.printed());
      outcome = outcome.with(CounterEnums.around(request.counters(), outcome.jobs(), loader));
      boolean reusable =
          shared && !(end instanceof DriverEnd.TimedOut) && driver.threads().allEnded() && tidy();
      return new Reply(
          outcome, reusable, own == null ? List.of() : own.loadedClasses(), SHARES_CLASSES);
    } finally {
      worker.setContextClassLoader(ClassLoader.getSystemClassLoader());
      // In a JVM of its own, a job's shutdown hooks still need their classes.
      if (shared) {
        requireNonNull(own).close();
      }
    }
  }

  /** Returns false if the JVM cannot be readied for another job. */
  private boolean tidy() {
    HadoopCaches.forgetJob();
    try {
      Folders.empty(scratch.temp());
      return true;
    } catch (IOException e) {
      // Windows keeps files that are open. The next job then gets a worker with a new folder.
      return false;
    }
  }
}
