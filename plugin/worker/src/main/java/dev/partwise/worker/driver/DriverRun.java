package dev.partwise.worker.driver;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Reply;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.WorkerFolder;
import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.condition.OtherEnvironment;
import dev.partwise.worker.driver.classloading.Exits;
import dev.partwise.worker.driver.classloading.JobClassLoader;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.LibraryCopies;
import dev.partwise.worker.driver.classloading.PackagedClassLoader;
import dev.partwise.worker.driver.clock.StandingClock;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.finding.job.LocalJobs;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkCalls;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Handles one request from Maven in the forked worker JVM: loads the driver's class, runs it, and
 * builds the reply.
 */
public final class DriverRun {

  private static final boolean SHARES_CLASSES =
      System.getProperty("java.vm.info").contains("sharing");

  private final RunContext run;
  private final RunRequest request;
  private final WorkerFolder workerFolder;
  private final JobLog log;
  private final JvmState jvm;
  private final boolean shared;

  public DriverRun(RunContext run, JobLog log, JvmState jvm) {
    this.run = run;
    this.jvm = jvm;
    this.request = run.request();
    this.workerFolder = run.workerFolder();
    this.log = log;
    this.shared = run.sharesJvm();
  }

  // The try block never reads its resource, which is only there to restore the time zone.
  @SuppressWarnings("try")
  public Reply run(Platform.Opener opener) throws IOException, InterruptedException {
    JobClasses.use(request.program().classPath(), request.program().project());
    JobClasses.relocate(request.program().movedPackages());
    boolean isUsedJvm = shared || jvm.reset();
    HadoopJarCommand command = request.program().jar().isEmpty() ? null : new HadoopJarCommand(run);
    JobClassLoader own = command != null ? command.loader() : ownLoader(isUsedJvm);
    ClassLoader loader = own == null ? ClassLoader.getSystemClassLoader() : own;

    Thread worker = Thread.currentThread();
    try (JobLog.Session output =
            log.open(
                Path.of(request.places().log()),
                request.checks().keepsPrinted()
                    ? Path.of(request.places().folder(), RunFiles.PRINTED)
                    : null,
                request.program().mainClass(),
                LocalJobs::isInAJob);
        Closeable zone = OtherEnvironment.move(request.conditions());
        StandingClock clock = StandingClock.of(request.program())) {
      ExitTasks exitTasks = run.add(new ExitTasks());
      Platform platform = opener.open(run);
      run.start();
      List<JdkCalls.Listener> listeners = new ArrayList<>(platform.guards());
      listeners.addAll(List.of(exitTasks, new Exits()));
      JdkCalls.tell(listeners);
      // This thread needs the job's class loader because it decodes the output, which may
      // contain the user's own Writables.
      worker.setContextClassLoader(loader);
      long start = System.nanoTime();
      Driver driver = Driver.start(request, loader, platform, command);
      DriverEnd end =
          new DriverWait(driver, platform, workerFolder, request.program().timeout())
              .await(exitTasks);
      Duration time = Duration.ofNanos(System.nanoTime() - start).minus(platform.overhead());
      Outcome outcome = finish(platform, driver.threads(), time, end, output.printed());
      outcome =
          outcome
              .with(CounterEnums.around(request.checks().counters(), outcome.jobs(), loader))
              .with(Partitioners.fixedIn(outcome.jobs(), loader))
              .with(clock.clues());
      boolean reusable =
          request.cluster() == null
              && !(outcome.end() instanceof DriverEnd.TimedOut)
              && driver.threads().allEnded()
              && tidy();
      return new Reply(
          outcome,
          reusable,
          own == null ? List.of() : own.loadedClasses(),
          request.program().recompiled() && JobClasses.anyInSystemLoader(),
          SHARES_CLASSES);
    } finally {
      worker.setContextClassLoader(ClassLoader.getSystemClassLoader());
      if (shared) {
        requireNonNull(own).close();
      } else {
        jvm.keep(own);
      }
    }
  }

  /**
   * Returns a new loader for a driver that has no jar, or null if the system class loader will do.
   */
  private @Nullable JobClassLoader ownLoader(boolean isUsedJvm) {
    List<String> classPath = request.program().classPath();
    if (isUsedJvm && !request.program().shipped().isEmpty()) {
      return PackagedClassLoader.besideHadoop(run)
          .open(classPath, PackagedClassLoader.Order.BEHIND_HADOOP, List.of());
    }
    // Under the isolation condition, the system class loader must not load the project's classes,
    // because tasks could then share their static fields.
    return isUsedJvm || request.conditions().has(Condition.ISOLATION)
        ? new JobClassLoader(classPath, LibraryCopies.of(run))
        : null;
  }

  /**
   * Collects the outcome of the run after the driver has ended. Reading and checking the output
   * calls the user's code, which may hang, so the driver's timeout applies to this step too.
   */
  private Outcome finish(
      Platform platform, DriverThreads threads, Duration time, DriverEnd end, List<String> printed)
      throws IOException, InterruptedException {
    // No timeout on a cluster, because downloading the output can take any length of time.
    Duration limit = request.cluster() == null ? request.program().timeout() : null;
    if (limit == null) {
      return platform.finish(time, end, printed);
    }
    FutureTask<Outcome> checks = new FutureTask<>(() -> platform.finish(time, end, printed));

    new Thread(threads.group(), checks, "checks", Driver.STACK_BYTES).start();
    try {
      return checks.get(limit.toNanos(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException e) {
      return Outcome.without(
          time, new DriverEnd.TimedOut(limit, threads.dump(), DriverEnd.Stage.CHECKS));
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
    }
  }

  /**
   * Clears Hadoop's caches and the temporary folder for the next run. Returns false if that fails.
   */
  private boolean tidy() {
    HadoopCaches.forgetJob();
    try {
      Folders.empty(workerFolder.temp());
      return true;
    } catch (IOException e) {
      // Deleting can fail on Windows if the job left a file open. The failure does no harm:
      // this JVM is then not reused, and the next job gets a new JVM with a new temporary
      // folder.
      return false;
    }
  }
}
