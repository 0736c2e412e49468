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
 * The main class of a worker, the forked JVM that runs drivers. Maven announces each request on the
 * worker's standard input. The worker stops when that stream closes, which happens however Maven
 * exits.
 */
public final class WorkerMain {

  private static final Duration SHUTDOWN_HOOK_LIMIT = Duration.ofSeconds(20);

  /**
   * Completes when Maven announces its first request. The value says whether several jobs will
   * share this JVM.
   */
  private static final CompletableFuture<Boolean> IS_SHARED = new CompletableFuture<>();

  private static volatile boolean stopping;

  private WorkerMain() {}

  /**
   * Starts a worker.
   *
   * @param args the path of the {@link WorkerFolder}, the {@link Mode}, and the path of a file that
   *     lists classes to preload
   */
  public static void main(String[] args) {
    WorkerFolder workerFolder = new WorkerFolder(Path.of(args[0]));
    PrintStream jvmOutput = System.err;
    try {
      BlockingQueue<RunRequest> requests = listenToMaven(workerFolder);
      ClassPreloader.loadAll(Path.of(args[2]), IS_SHARED::isDone);
      serve(workerFolder, Mode.valueOf(args[1]), requests);
    } catch (Throwable e) {
      // Ignore errors while the worker is stopping. They may only mean that the worker's
      // folder is already deleted, and halting the JVM would cut its shutdown hooks short.
      if (!stopping) {
        e.printStackTrace(jvmOutput);
        jvmOutput.println("Partwise failed inside the job's JVM: " + e);
        Runtime.getRuntime().halt(1);
      }
    }
  }

  private static void serve(
      WorkerFolder workerFolder, Mode mode, BlockingQueue<RunRequest> requests)
      throws IOException, InterruptedException {
    System.setIn(InputStream.nullInputStream());

    // Wait for the first request before reading the project's files or writing any file.
    // Maven may start this JVM in advance, while the build is still changing the project.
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
            System.err.println(
                "The job's JVM is stopping, because it cannot read Maven's requests: " + e);
          }
          stop(message == WorkerFolder.GOODBYE ? Optional.empty() : Optional.of(workerFolder));
        };
    new Thread(listener, "maven-listener").start();
    return requests;
  }

  /**
   * Exits through the normal shutdown sequence, so that agents such as JaCoCo write their data.
   *
   * @param orphan the worker's folder, which this method deletes. It is only present if Maven has
   *     died, because otherwise Maven deletes the folder.
   */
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
        // Move the folder first, because a job that is still running could write its progress into
        // the folder while it is being deleted.
        Folders.delete(Files.move(orphan.get().path(), orphan.get().abandoned()));
      }
    } catch (IOException e) {
      System.err.println("Cannot delete the temporary files of the job's JVM: " + e);
    }
    Exits.endWorker();
  }
}
