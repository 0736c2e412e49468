package dev.partwise.worker.driver;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.Condition;
import dev.partwise.model.DriverEnd;
import dev.partwise.model.Folders;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import dev.partwise.protocol.Reply;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.WorkerFolder;
import dev.partwise.worker.classloading.JobClassLoader;
import dev.partwise.worker.classloading.JobClasses;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.hooks.observe.SubmittedJobs;
import dev.partwise.worker.log.JobLog;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** One request, from the loading of its main class to the reply. */
public final class DriverRun {

  private static final boolean SHARES_CLASSES =
      System.getProperty("java.vm.info").contains("sharing");

  private final RunContext run;
  private final RunRequest request;
  private final WorkerFolder workerFolder;
  private final JobLog log;
  private final boolean shared;

  public DriverRun(RunContext run, JobLog log) {
    this.run = run;
    this.request = run.request();
    this.workerFolder = run.workerFolder();
    this.log = log;
    this.shared = run.sharesJvm();
  }

  @SuppressWarnings("try") // The time zone is in force for as long as it is open.
  public Reply run(Platform.Opener opener) throws IOException, InterruptedException {
    JobClasses.use(request.classPath());
    boolean isolated = request.trial().has(Condition.ISOLATION);
    // Under isolation the JVM's own loader must not have the project, or tasks would meet there.
    JobClassLoader own =
        shared || isolated ? new JobClassLoader(request.classPath(), !shared) : null;
    ClassLoader loader = own == null ? ClassLoader.getSystemClassLoader() : own;

    Thread worker = Thread.currentThread();
    try (JobLog.Session output =
            log.open(
                Path.of(request.log()),
                request.keepsPrinted() ? Path.of(request.folder(), JobPlan.PRINTED) : null,
                SubmittedJobs::isInAJob);
        FarTimeZone zone = FarTimeZone.of(request.trial())) {
      Platform platform = opener.open(run);
      run.start();
      // The output may hold the user's Writables, so this thread needs their classes as well.
      worker.setContextClassLoader(loader);
      long start = System.nanoTime();
      Driver driver = Driver.start(request, loader, platform);
      DriverEnd end = new DriverWait(driver, platform, workerFolder, request.timeout()).await();
      Duration time = Duration.ofNanos(System.nanoTime() - start).minus(platform.overhead());
      Outcome outcome = platform.finish(time, end, output.printed());
      outcome = outcome.with(CounterEnums.around(request.counters(), outcome.jobs(), loader));
      boolean reusable =
          shared && !(end instanceof DriverEnd.TimedOut) && driver.threads().allEnded() && tidy();
      return new Reply(
          outcome,
          reusable,
          own == null ? List.of() : own.loadedClasses(),
          JobClasses.anyInSystemLoader(),
          SHARES_CLASSES);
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
      Folders.empty(workerFolder.temp());
      return true;
    } catch (IOException e) {
      // Windows keeps files that are open. The next job then gets a worker with a new folder.
      return false;
    }
  }
}
