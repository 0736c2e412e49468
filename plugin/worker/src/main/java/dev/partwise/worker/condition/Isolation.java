package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.ClassJar;
import dev.partwise.worker.driver.classloading.JobClassLoader;
import dev.partwise.worker.driver.classloading.JobClasses;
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
 * Gives each job and each attempt the classes that a JVM of its own would have on a cluster: new
 * ones, from the jars that the job ships.
 */
@Hooks(Layer.CONDITION)
public final class Isolation extends AppliedCondition {
  private final RunRequest request;
  private final boolean copiesLibraries;
  private final Set<String> loadedClasses = new TreeSet<>();

  Isolation(RunContext run) {
    super(Condition.ISOLATION, run);
    this.request = run.request();
    this.copiesLibraries = !run.sharesJvm();
  }

  /**
   * Hadoop finds no jar for a class in a folder. A driver that never asks gets none, as anywhere.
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
    return new TaskClasses(conf, new JobClassLoader(classPath, copiesLibraries), this::noteLoaded);
  }

  @Override
  Closeable startingAttempt(Task task, JobConf conf) {
    count(1);
    // A task's thread has inherited the loader of its job's.
    JobClassLoader loader =
        ((JobClassLoader) Thread.currentThread().getContextClassLoader()).again();
    TaskClasses classes = new TaskClasses(conf, loader, this::noteLoaded);
    if (copiesLibraries) {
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
    // A job that may share a JVM uses nothing that could distort its isolation.
    if (copiesLibraries) {
      loadedClasses.addAll(loader.loadedClasses());
    }
  }

  /** Returns the jar of the project's folders, which is packed once for all runs in this JVM. */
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

  /** Returns what tasks have besides the jar that their job names. */
  private List<String> shippedWithEveryJob() throws IOException {
    List<String> jars = new ArrayList<>(request.program().classPath());
    jars.removeIf(entry -> new File(entry).isDirectory());
    // A library's driver, such as Hadoop Streaming's, may be told to use the project's classes.
    if (!JobClasses.isInProject(request.program().mainClass())) {
      jars.add(projectJar().toString());
    }
    return jars;
  }

  /** Returns why a JVM cannot keep copies of these classes apart, if it cannot. */
  private static Optional<String> distortion(Collection<String> loadedClasses) {
    ClassLoader hadoops = ClassLoader.getSystemClassLoader();
    for (String name : loadedClasses) {
      String packageName = JobClassLoader.packageOf(name);
      if (hadoops.getDefinedPackage(packageName) != null) {
        return Optional.of(
            "Hadoop's own class loader has loaded classes of the package " + packageName);
      }
      if (MethodCode.loadsNativeCode(hadoops, name)) {
        return Optional.of(name + " loads a native library, which only one class loader can have");
      }
    }
    return Optional.empty();
  }
}
