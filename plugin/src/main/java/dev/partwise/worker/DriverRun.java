package dev.partwise.worker;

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
import java.util.LinkedHashMap;
import java.util.Map;

/** One request, from a fresh class loader to a JVM that is as it was before. */
final class DriverRun {
  private final RunRequest request;
  private final Scratch scratch;
  private final JobLog log;

  DriverRun(RunRequest request, Scratch scratch, JobLog log) {
    this.request = request;
    this.scratch = scratch;
    this.log = log;
  }

  Reply run() throws IOException, InterruptedException {
    JvmState before = JvmState.capture();
    Thread worker = Thread.currentThread();
    try (JobClassLoader loader = new JobClassLoader(Rehearsal.begin(request, scratch));
        JobLog.Session output = log.open(Path.of(request.log()))) {
      Platform platform =
          request.cluster() == null
              ? LocalPlatform.open(request, scratch)
              : ClusterPlatform.open(request, scratch);
      Map<String, String> properties = new LinkedHashMap<>(platform.settings());
      properties.putAll(request.properties());
      SiteFile.write(scratch, properties);

      // The output may hold the user's Writables, so this thread needs their classes as well.
      worker.setContextClassLoader(loader);
      long start = System.nanoTime();
      Driver driver = Driver.start(request, loader, platform);
      DriverEnd end = new DriverWait(driver, platform, scratch, request.timeout()).await();
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      Outcome outcome = platform.finish(time, end, output.printed());

      boolean reusable =
          !(end instanceof DriverEnd.TimedOut)
              && !JobClassLoader.mayHaveChangedJvm()
              && driver.threads().allEnded()
              && before.restore()
              && emptyTemp();
      return new Reply(outcome, reusable, System.getProperty("java.vm.info").contains("sharing"));
    } finally {
      worker.setContextClassLoader(ClassLoader.getSystemClassLoader());
    }
  }

  private boolean emptyTemp() {
    try {
      Folders.empty(scratch.temp());
      return true;
    } catch (IOException e) {
      // Windows keeps files that are open. The next job then gets a worker with a new folder.
      return false;
    }
  }
}
