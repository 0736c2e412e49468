package dev.partwise.worker;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Mode;
import dev.partwise.protocol.Refusal;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.WorkerFolder;
import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.cluster.ClusterPlatform;
import dev.partwise.worker.driver.DriverRun;
import dev.partwise.worker.driver.HadoopCaches;
import dev.partwise.worker.driver.JvmState;
import dev.partwise.worker.driver.LocalPlatform;
import dev.partwise.worker.driver.classloading.ClassPreloader;
import dev.partwise.worker.driver.classloading.Exits;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.driver.log.RefusedException;
import dev.partwise.worker.driver.settings.SiteFile;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * The forked JVM. Its standard input announces each request. The end of that stream, which comes
 * however Maven dies, is the order to stop.
 */
public final class WorkerMain {

  private static final Duration SHUTDOWN_HOOK_LIMIT = Duration.ofSeconds(20);

  /** Completes when the first request is announced. */
  private static final CompletableFuture<Boolean> IS_SHARED = new CompletableFuture<>();

  private static volatile boolean stopping;

  private WorkerMain() {}

  /**
   * Starts a worker.
   *
   * @param args the path of the {@link WorkerFolder}, the {@link Mode}, and a list of classes to
   *     load ahead
   */
  public static void main(String[] args) {
    WorkerFolder workerFolder = new WorkerFolder(Path.of(args[0]));
    PrintStream jvmOutput = System.err;
    try {
      BlockingQueue<RunRequest> requests = listenToMaven(workerFolder);
      ClassPreloader.loadAll(Path.of(args[2]), IS_SHARED::isDone);
      serve(workerFolder, Mode.valueOf(args[1]), requests);
    } catch (Throwable e) {
      // Once it stops, its folder may be gone, and its shutdown hooks have still to finish.
      if (!stopping) {
        e.printStackTrace(jvmOutput);
        jvmOutput.println("The worker failed: " + e);
        Runtime.getRuntime().halt(1);
      }
    }
  }

  private static void serve(
      WorkerFolder workerFolder, Mode mode, BlockingQueue<RunRequest> requests)
      throws IOException, InterruptedException {
    System.setIn(InputStream.nullInputStream());

    // Until its first request, a worker runs nothing that reads the project or writes a file.
    boolean shared = IS_SHARED.join();
    JobLog log = JobLog.install();
    SiteFile.install(workerFolder);
    if (shared) {
      HadoopCaches.fill();
    }
    JvmState jvm = new JvmState();
    while (true) {
      RunRequest request = requests.take();
      try {
        workerFolder.put(
            new DriverRun(new RunContext(request, workerFolder), log, jvm)
                .run(mode == Mode.LOCAL ? LocalPlatform::new : ClusterPlatform::new));
      } catch (RefusedException e) {
        workerFolder.put(new Refusal(requireNonNull(e.getMessage())));
      }
    }
  }

  private static BlockingQueue<RunRequest> listenToMaven(WorkerFolder workerFolder) {
    BlockingQueue<RunRequest> requests = new LinkedBlockingQueue<>();
    InputStream maven = System.in;
    Runnable listener =
        () -> {
          int message = -1;
          try {
            while ((message = maven.read()) == WorkerFolder.REQUEST
                || message == WorkerFolder.SHARING_REQUEST) {
              IS_SHARED.complete(message == WorkerFolder.SHARING_REQUEST);
              requests.add(workerFolder.take(RunRequest.class).orElseThrow());
            }
          } catch (IOException | RuntimeException e) {
            System.err.println("Lost Maven: " + e);
          }
          stop(message == WorkerFolder.GOODBYE ? Optional.empty() : Optional.of(workerFolder));
        };
    new Thread(listener, "maven-listener").start();
    return requests;
  }

  /** Exits in good order, so that agents such as JaCoCo write their data. */
  private static void stop(Optional<WorkerFolder> orphan) {
    stopping = true;
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Thread watchdog =
        new Thread(
            () -> {
              long deadline = System.nanoTime() + SHUTDOWN_HOOK_LIMIT.toNanos();
              while (System.nanoTime() < deadline) {
                LockSupport.parkNanos(deadline - System.nanoTime());
              }
              Runtime.getRuntime().halt(1);
            },
            "shutdown-watchdog");
    watchdog.start();
    try {
      if (orphan.isPresent()) {
        // The job still runs, and would otherwise add its progress to a folder that is half gone.
        Folders.delete(Files.move(orphan.get().path(), orphan.get().abandoned()));
      }
    } catch (IOException e) {
      System.err.println("Left temporary files behind: " + e);
    }
    Exits.endWorker();
  }
}
