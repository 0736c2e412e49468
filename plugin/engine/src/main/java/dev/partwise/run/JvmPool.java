package dev.partwise.run;

import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.Transfers;
import dev.partwise.protocol.files.Folders;
import java.io.Closeable;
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

/** The JVMs that run one job after another on one class path, in one working folder. */
final class JvmPool implements Closeable {
  private final WorkerSetup setup;
  private final WorkerFolderRegistry workerFolders;
  private final JvmChooser chooser;
  private final Path folder;
  private final Map<List<Path>, PreparedHadoop> prepared;

  /** By whether their default charset is US-ASCII. */
  private final Map<Boolean, WorkerProcess> shared = new HashMap<>();

  private @Nullable List<String> loadedClasses;
  private boolean recompiled;

  /** Shares the working folder, and what has been prepared for each Hadoop, with any other pool. */
  JvmPool(
      WorkerSetup setup,
      WorkerFolderRegistry workerFolders,
      Path folder,
      Map<List<Path>, PreparedHadoop> prepared) {
    this.setup = setup;
    this.workerFolders = workerFolders;
    this.chooser = new JvmChooser(setup);
    this.folder = folder;
    this.prepared = prepared;
  }

  ClassPath classPath() {
    return setup.classPath();
  }

  /** Runs a driver, and moves what it leaves to its plan's folder. */
  Outcome run(Variant variant, Transfers transfers, ProgressListener listener) throws IOException {
    JobPlan plan = variant.plan();
    JvmChoice choice = chooser.choose(variant);
    if (choice.kind() == JvmKind.SHARED) {
      // It starts while the rest is prepared.
      ready(choice);
    }
    RunFolder.reset(plan.folder());
    Files.writeString(
        plan.log(),
        choice.obstacle() == null
            ? ""
            : "This job has a JVM of its own, because " + choice.obstacle() + ".\n");
    RunRequest request = RequestWriter.of(setup, variant, transfers, recompiled);
    loadedClasses = null;
    try {
      Outcome outcome =
          choice.kind() == JvmKind.SHARED
              ? runShared(plan, choice, request, listener)
              : runAlone(plan, choice, request, listener);
      collect(plan);
      return outcome;
    } catch (IOException e) {
      // The driver may still be running.
      clear();
      throw e;
    }
  }

  /** Whether the last job may have loaded a class from this folder. */
  boolean mayHaveLoadedFrom(Path classes) {
    return loadedClasses == null
        || loadedClasses.stream()
            .anyMatch(
                name -> new File(classes.toFile(), name.replace('.', '/') + ".class").exists());
  }

  /** Hears that the project has been compiled again, as it may be from now on. */
  void forgetClasses() throws IOException {
    recompiled = true;
    chooser.forget();
    if (shared.values().stream().anyMatch(WorkerProcess::keepsProjectClasses)) {
      clear();
    }
  }

  void dismiss() {
    shared.values().forEach(WorkerProcess::dismiss);
  }

  @Override
  public void close() throws IOException {
    try (chooser) {
      stop();
    }
  }

  private void clear() throws IOException {
    stop();
    Folders.empty(folder);
  }

  /** Returns the shared worker, which starts now unless one that fits is there. */
  private WorkerProcess ready(JvmChoice choice) throws IOException {
    WorkerProcess worker = shared.get(choice.asciiDefault());
    if (worker == null || !worker.canRun(choice.workload())) {
      // Under a debugger, only one JVM can have the port.
      if (worker != null || setup.debug()) {
        stop();
      }
      worker = start(choice);
      shared.put(choice.asciiDefault(), worker);
    }
    return worker;
  }

  private Outcome runAlone(
      JobPlan plan, JvmChoice choice, RunRequest request, ProgressListener listener)
      throws IOException {
    if (setup.debug()) {
      // It holds the debugger's port.
      stop();
    }
    WorkerProcess own = start(choice);
    try {
      copySample(plan);
      return own.run(request, listener);
    } finally {
      own.stop();
    }
  }

  private Outcome runShared(
      JobPlan plan, JvmChoice choice, RunRequest request, ProgressListener listener)
      throws IOException {
    WorkerProcess worker = ready(choice);
    copySample(plan);
    Outcome outcome = worker.run(request, listener);
    if (worker.isReusable() && chooser.confirms(plan, worker.loadedClasses())) {
      loadedClasses = worker.loadedClasses();
    } else {
      // Its threads could otherwise still write while the files are checked.
      stop();
    }
    return outcome;
  }

  private WorkerProcess start(JvmChoice choice) throws IOException {
    PreparedHadoop hadoop = prepared.get(classPath().hadoop());
    if (hadoop == null) {
      hadoop = new PreparedHadoop(setup);
      prepared.put(classPath().hadoop(), hadoop);
    }
    return new WorkerProcess(setup, hadoop, choice, workerFolders, Files.createDirectories(folder));
  }

  private void copySample(JobPlan plan) throws IOException {
    if (plan.input() instanceof JobPlan.Input.Sample sample) {
      Folders.copy(sample.folder(), folder.resolve(RunFiles.INPUT));
    }
  }

  private void collect(JobPlan plan) throws IOException {
    try {
      RunFolder.collect(folder, plan.folder());
    } catch (FileSystemException e) {
      // Windows does not move a folder in which the job has left a file open.
      stop();
      RunFolder.collect(folder, plan.folder());
    }
  }

  void stop() throws IOException {
    for (Iterator<WorkerProcess> workers = shared.values().iterator(); workers.hasNext(); ) {
      WorkerProcess stopping = workers.next();
      workers.remove();
      stopping.stop();
    }
  }
}
