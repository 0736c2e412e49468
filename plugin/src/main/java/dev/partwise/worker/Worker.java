package dev.partwise.worker;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.Folders;
import dev.partwise.job.Mode;
import dev.partwise.job.Refusal;
import dev.partwise.job.RunRequest;
import dev.partwise.job.Scratch;
import dev.partwise.worker.local.WarmUp;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * The forked JVM. Its standard input announces each request. The end of that stream, which comes
 * however Maven dies, is the order to stop.
 */
public final class Worker {

  private static final Duration SHUTDOWN_HOOK_LIMIT = Duration.ofSeconds(20);

  private Worker() {}

  /** Takes the path of the {@link Scratch} folder, the {@link Mode}, and whether jobs share it. */
  public static void main(String[] args) {
    Scratch scratch = new Scratch(Path.of(args[0]));
    PrintStream jvmOutput = System.err;
    try {
      serve(scratch, Mode.valueOf(args[1]), Boolean.parseBoolean(args[2]), listenToMaven(scratch));
    } catch (Throwable e) {
      e.printStackTrace(jvmOutput);
      jvmOutput.println("The worker failed: " + e);
      Runtime.getRuntime().halt(1);
    }
  }

  private static void serve(
      Scratch scratch, Mode mode, boolean shared, BlockingQueue<RunRequest> requests)
      throws IOException, InterruptedException {
    System.setIn(InputStream.nullInputStream());
    if (mode == Mode.LOCAL) {
      new WarmUp().start();
    }
    JobLog log = JobLog.install();
    SiteFile.install(scratch);
    if (shared) {
      HadoopCaches.fill();
    }
    while (true) {
      RunRequest request = requests.take();
      try {
        scratch.put(new DriverRun(request, scratch, log, shared).run());
      } catch (RefusedException e) {
        scratch.put(new Refusal(requireNonNull(e.getMessage())));
      }
    }
  }

  private static BlockingQueue<RunRequest> listenToMaven(Scratch scratch) {
    BlockingQueue<RunRequest> requests = new LinkedBlockingQueue<>();
    InputStream maven = System.in;
    Runnable listener =
        () -> {
          int message = -1;
          try {
            while ((message = maven.read()) == Scratch.REQUEST) {
              requests.add(scratch.take(RunRequest.class).orElseThrow());
            }
          } catch (IOException | RuntimeException e) {
            System.err.println("Lost Maven: " + e);
          }
          stop(message == Scratch.GOODBYE ? Optional.empty() : Optional.of(scratch));
        };
    new Thread(listener, "maven-listener").start();
    return requests;
  }

  /** Exits in good order, so that agents such as JaCoCo write their data. */
  private static void stop(Optional<Scratch> abandoned) {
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
      if (abandoned.isPresent()) {
        Folders.delete(abandoned.get().folder());
      }
    } catch (IOException e) {
      System.err.println("Left temporary files behind: " + e);
    }
    Exits.endWorker();
  }
}
