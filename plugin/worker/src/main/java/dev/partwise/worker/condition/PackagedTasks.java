package dev.partwise.worker.condition;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.ClassJar;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.PackagedClassLoader;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkAgent;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * The {@code packaged} condition. It gives the tasks of a job that is run from its jar the class
 * path that they would have on YARN.
 */
@Hooks(Layer.CONDITION)
public final class PackagedTasks extends AppliedCondition {
  /**
   * The job property that keeps the path of the jar that the driver set. Hadoop's own property
   * cannot be used, because job submission overwrites it with the path of a copy.
   */
  private static final String NAMED_JAR = "partwise.job.jar";

  PackagedTasks(RunContext run) {
    super(Condition.PACKAGED, run);
  }

  @Before(in = "mapreduce.JobSubmitter")
  public static void copyAndConfigureFiles(Object submitter, Job job, Object folder) {
    if (job.getJar() != null && ClusterConditions.find(PackagedTasks.class) != null) {
      job.getConfiguration().set(NAMED_JAR, new File(job.getJar()).getName());
    }
  }

  @Override
  @Nullable Closeable startingJob(JobConf conf) throws IOException {
    ClassLoader loader = loader(conf);
    if (loader == null) {
      return null;
    }
    if (!run().sharesJvm()) {
      TaskClasses.registerJdbcDrivers(loader);
    }
    return new TaskClasses(conf, loader, used -> {});
  }

  /** Returns the class loader for the job's tasks, or null if they keep using the driver's. */
  private @Nullable ClassLoader loader(JobConf conf) throws IOException {
    RunRequest.Program program = run().request().program();
    TaskClassPath job = TaskClassPath.of(conf, run().workerFolder().hadoopTemp());
    boolean hasOwnJar = run().request().conditions().unpacksJobJar() && !program.jar().isEmpty();
    boolean isAhead = job.isAhead();
    if (!hasOwnJar && !isAhead) {
      return null;
    }
    boolean shared = run().sharesJvm();
    List<String> classPath =
        new ArrayList<>(shared && !isAhead ? program.classPath() : program.shipped());
    // On the tasks' class path, replace the project's jar with the jar that the driver set
    // as the job's jar. If the driver is a test class or comes from a library, keep both
    // jars, because such a driver cannot set the project's jar.
    if (hasOwnJar && isInTheJar(program.mainClass())) {
      int place = classPath.indexOf(program.jar().get(0));
      classPath.removeAll(program.jar());
      classPath.addAll(place, job.entries());
    } else {
      classPath.addAll(job.entries());
    }
    classPath.addAll(TaskClasses.addedJars());
    if (shared && isAhead) {
      // In a shared JVM, this loader also loads the provided dependencies, after the job's entries.
      classPath.addAll(program.provided());
    }
    run().observations().add(new Clue.TaskJar(conf.get(NAMED_JAR), !job.systemClasses().isEmpty()));
    if (isAhead) {
      run().observations().add(new Clue.AheadOfHadoop());
    }
    if (!shared && hasOwnJar && job.systemClasses().isEmpty()) {
      // Put the job's classes on the JVM's own class path, as in a YARN container, because
      // Hadoop and its libraries look them up in the system class loader.
      addToTheJvm(classPath);
      if (!isAhead) {
        return ClassLoader.getSystemClassLoader();
      }
    }
    return PackagedClassLoader.besideHadoop(run())
        .open(
            classPath,
            isAhead
                ? PackagedClassLoader.Order.AHEAD_OF_HADOOP
                : PackagedClassLoader.Order.BEHIND_HADOOP,
            job.systemClasses());
  }

  private boolean isInTheJar(String type) throws IOException {
    for (String entry : run().request().program().jar()) {
      if (new File(entry).isFile()) {
        try (JarFile jar = new JarFile(entry, false)) {
          if (jar.getEntry(type.replace('.', '/') + ".class") != null) {
            return JobClasses.isInProject(type) || jar.getEntry("BOOT-INF/") != null;
          }
        }
      }
    }
    return false;
  }

  private void addToTheJvm(List<String> classPath) throws IOException {
    List<String> present = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    for (String entry : classPath) {
      if (!present.contains(entry)) {
        // A running JVM can only add jars to its class path, so folders are packed. Links are
        // resolved, because the distributed cache deletes its links later.
        Path jar =
            new File(entry).isFile()
                ? Path.of(entry).toRealPath()
                : ClassJar.pack(
                    List.of(entry),
                    Files.createTempFile(run().workerFolder().hadoopTemp(), "classes", ".jar"));
        JdkAgent.addToClassPath(jar);
      }
    }
  }
}
