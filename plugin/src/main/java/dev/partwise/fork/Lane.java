package dev.partwise.fork;

import dev.partwise.model.Folders;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import dev.partwise.protocol.RunRequest;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A working folder, and the JVMs that run one job after another in it. */
final class Lane {
  /** Starts a JVM in a working folder. */
  interface Starter {
    WorkerProcess start(JvmChoice choice, Path folder) throws IOException;
  }

  private final Path folder;
  private final boolean debug;
  private final JvmSharing sharing;
  private final Starter starter;

  /** By whether their default charset is US-ASCII. */
  private final Map<Boolean, WorkerProcess> shared = new HashMap<>();

  private @Nullable List<String> loadedClasses;

  Lane(Path folder, boolean debug, JvmSharing sharing, Starter starter) throws IOException {
    this.folder = folder;
    this.debug = debug;
    this.sharing = sharing;
    this.starter = starter;
    // A build that was killed leaves its files behind.
    Folders.delete(folder);
  }

  /** Runs a driver, and moves what it leaves to its plan's folder. */
  Outcome run(JobPlan plan, JvmChoice choice, RunRequest request, Watcher watcher)
      throws IOException, InterruptedException {
    loadedClasses = null;
    try {
      Outcome outcome =
          choice.kind() == JvmKind.SHARED
              ? runShared(plan, choice, request, watcher)
              : runAlone(plan, choice, request, watcher);
      collect(plan);
      return outcome;
    } catch (IOException e) {
      // The driver may still be running.
      clear();
      throw e;
    }
  }

  /** Returns the shared worker, which starts now unless one that fits is there. */
  WorkerProcess ready(JvmChoice choice) throws IOException, InterruptedException {
    WorkerProcess worker = shared.get(choice.asciiDefault());
    if (worker == null || !worker.canRun(choice.workload())) {
      // Under a debugger, only one JVM can have the port.
      if (worker != null || debug) {
        stop();
      }
      worker = start(choice);
      shared.put(choice.asciiDefault(), worker);
    }
    return worker;
  }

  /** Whether the last job may have loaded a class from this folder. */
  boolean mayHaveLoadedFrom(Path classes) {
    return loadedClasses == null
        || loadedClasses.stream()
            .anyMatch(
                name -> new File(classes.toFile(), name.replace('.', '/') + ".class").exists());
  }

  /** Whether a JVM has classes of the project that it would not load again. */
  boolean keepsProjectClasses() {
    return shared.values().stream().anyMatch(WorkerProcess::keepsProjectClasses);
  }

  void dismiss() {
    shared.values().forEach(WorkerProcess::dismiss);
  }

  /** Stops the JVMs, and removes the folder. */
  void clear() throws IOException, InterruptedException {
    stop();
    Folders.delete(folder);
  }

  private Outcome runAlone(JobPlan plan, JvmChoice choice, RunRequest request, Watcher watcher)
      throws IOException, InterruptedException {
    if (debug) {
      // It holds the debugger's port.
      stop();
    }
    WorkerProcess own = start(choice);
    try {
      copySample(plan);
      return own.run(request, watcher);
    } finally {
      own.stop();
    }
  }

  private Outcome runShared(JobPlan plan, JvmChoice choice, RunRequest request, Watcher watcher)
      throws IOException, InterruptedException {
    WorkerProcess worker = ready(choice);
    copySample(plan);
    Outcome outcome = worker.run(request, watcher);
    if (worker.isReusable() && sharing.confirms(plan, worker.loadedClasses())) {
      loadedClasses = worker.loadedClasses();
    } else {
      // Its threads could otherwise still write while the files are checked.
      stop();
    }
    return outcome;
  }

  private WorkerProcess start(JvmChoice choice) throws IOException {
    return starter.start(choice, Files.createDirectories(folder));
  }

  private void copySample(JobPlan plan) throws IOException {
    if (plan.input() instanceof JobPlan.Input.Sample sample) {
      Folders.copy(sample.folder(), folder.resolve(JobPlan.INPUT));
    }
  }

  private void collect(JobPlan plan) throws IOException, InterruptedException {
    try {
      RunFolder.collect(folder, plan.folder());
    } catch (FileSystemException e) {
      // Windows does not move a folder in which the job has left a file open.
      stop();
      RunFolder.collect(folder, plan.folder());
    }
  }

  private void stop() throws IOException, InterruptedException {
    for (Iterator<WorkerProcess> workers = shared.values().iterator(); workers.hasNext(); ) {
      WorkerProcess stopping = workers.next();
      workers.remove();
      stopping.stop();
    }
  }
}
