package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.ClassJar;
import dev.partwise.worker.driver.classloading.JobClassLoader;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.LibraryCopies;
import dev.partwise.worker.driver.classloading.MethodCode;
import dev.partwise.worker.hook.RunContext;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;

/**
 * The {@code isolation} condition. It loads the user's classes again for each job and each task
 * attempt, from the jars that the job ships, as separate JVMs on a cluster would. Static fields are
 * then no longer shared.
 */
@Hooks(Layer.CONDITION)
public final class Isolation extends AppliedCondition {
  private final RunRequest request;

  private final Set<String> loadedClasses = new TreeSet<>();

  Isolation(RunContext run) {
    super(Condition.ISOLATION, run);
    this.request = run.request();
  }

  /**
   * Sets a jar of the project's classes as the job's jar, since Hadoop finds no jar for a class in
   * a folder. If the driver never calls {@code setJarByClass}, the job has no jar, as on a cluster.
   */
  @Around(in = "mapred.JobConf")
  public static void setJarByClass(MethodHandle stock, JobConf conf, Class<?> type)
      throws Throwable {
    stock.invoke(conf, type);
    Isolation isolation = ClusterConditions.find(Isolation.class);
    if (isolation != null && JobClasses.isInProject(type.getName())) {
      conf.setJar(isolation.projectJar().toString());
    }
  }

  @Override
  Closeable startingJob(JobConf conf) throws IOException {
    List<String> classPath =
        new ArrayList<>(TaskClassPath.of(conf, run().workerFolder().hadoopTemp()).entries());
    classPath.addAll(shippedWithEveryJob());
    classPath.addAll(TaskClasses.addedJars());
    return new TaskClasses(
        conf, new JobClassLoader(classPath, LibraryCopies.of(run())), this::noteLoaded);
  }

  @Override
  Closeable startingAttempt(Task task, JobConf conf) {
    count(1);
    // The cast is safe: a task's thread inherits the JobClassLoader of the job's thread.
    JobClassLoader loader =
        ((JobClassLoader) Thread.currentThread().getContextClassLoader()).again();
    TaskClasses classes = new TaskClasses(conf, loader, this::noteLoaded);
    if (!run().sharesJvm()) {
      TaskClasses.registerJdbcDrivers(loader);
    }
    return classes;
  }

  @Override
  synchronized void leave() {
    if (Thread.currentThread().getContextClassLoader() instanceof JobClassLoader drivers) {
      noteLoaded(drivers);
    }
    distortion(loadedClasses).ifPresent(this::distorts);
  }

  private synchronized void noteLoaded(JobClassLoader loader) {
    // Collect the loaded classes, to check later whether each task can get its own copy of
    // them. A class with native code, for example, cannot be copied. Skip this for a job
    // that shares its JVM with other jobs, because such a job is already known to use no
    // such class.
    if (!run().sharesJvm()) {
      loadedClasses.addAll(loader.loadedClasses());
    }
  }

  /**
   * Returns a jar of the project's class folders. The jar is packed once, and reused by all runs in
   * this JVM.
   */
  private synchronized Path projectJar() throws IOException {
    Path jar = run().workerFolder().path().resolve("job.jar");
    return Files.exists(jar)
        ? jar
        : ClassJar.pack(
            request.program().classPath().stream()
                .filter(entry -> new File(entry).isDirectory())
                .toList(),
            jar);
  }

  /** Returns the jars that every task gets in addition to its job's own jar. */
  private List<String> shippedWithEveryJob() throws IOException {
    List<String> jars = new ArrayList<>(request.program().classPath());
    jars.removeIf(entry -> new File(entry).isDirectory());
    // A driver from a library, such as Hadoop Streaming, does not set the project's jar as
    // the job's jar. Ship the project's jar anyway, since the driver's arguments may name
    // the project's classes.
    if (!JobClasses.isInProject(request.program().mainClass())) {
      jars.add(projectJar().toString());
    }
    return jars;
  }

  /**
   * Returns the reason why these classes cannot be loaded again for each task, for example because
   * one of them loads a native library. Returns empty if they can be.
   */
  private static Optional<String> distortion(Collection<String> loadedClasses) {
    ClassLoader hadoops = ClassLoader.getSystemClassLoader();
    for (String name : loadedClasses) {
      String packageName = JobClassLoader.packageOf(name);
      if (hadoops.getDefinedPackage(packageName) != null) {
        return Optional.of(
            "each task cannot get its own copy of the package "
                + packageName
                + ", because Hadoop's class loader has already loaded classes from it");
      }
      if (MethodCode.loadsNativeCode(hadoops, name)) {
        return Optional.of(
            name + " loads a native library, which a JVM cannot load again for each task");
      }
    }
    return Optional.empty();
  }
}
