package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.WorkerFolder;
import dev.partwise.worker.driver.classloading.ClassJar;
import dev.partwise.worker.driver.classloading.JobClassLoader;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkAgent;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.sandbox.standin.DefaultFileSystem;
import dev.partwise.worker.sandbox.standin.HdfsFiles;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/** The conditions that the current driver is under, and a tally of what they really did. */
public final class AppliedConditions {

  private static final String REAL_CONNECTIONS = "the job may connect to other file systems";

  private final RunRequest request;
  private final RunConditions conditions;
  private final WorkerFolder workerFolder;
  private final boolean copiesLibraries;
  private final Set<String> loadedClasses = new TreeSet<>();
  private final Map<Condition, String> distortions = new EnumMap<>(Condition.class);
  private final Map<Condition, Long> counts = new EnumMap<>(Condition.class);
  private final Map<Condition, String> obstacles = new EnumMap<>(Condition.class);

  private final TaskDefaults defaults = new TaskDefaults(this);
  private @Nullable Containers containers;

  public AppliedConditions(RunContext run) {
    this.request = run.request();
    this.conditions = request.conditions();
    this.workerFolder = run.workerFolder();
    this.copiesLibraries = !run.sharesJvm();
    FreshObjects.follow(conditions);
  }

  public static AppliedConditions current() {
    return RunContext.current().get(AppliedConditions.class);
  }

  /** Returns the conditions that change a task's records, in the order in which they do. */
  public List<RecordListener> listeners(JobConf conf) {
    List<RecordListener> listeners = new ArrayList<>();
    if (has(Condition.VALUE_ORDER)) {
      listeners.add(new ValueOrder(conf, this));
    }
    if (has(Condition.COMBINER)) {
      listeners.add(new Combining(conf, this));
    }
    if (has(Condition.FRESH_OBJECTS)) {
      listeners.add(new FreshObjects());
    }
    return listeners;
  }

  /** Applies the conditions that concern the JDK, and returns what has to hear of its calls. */
  public List<JdkCalls.Listener> enter(RunContext run, BooleanSupplier isServiceCalling) {
    List<JdkCalls.Listener> listeners = new ArrayList<>();
    listeners.add(new CacheLinks());
    if (DefaultFileSystem.of(request) == DefaultFileSystem.LOCAL) {
      cannotApply(Condition.HDFS, REAL_CONNECTIONS);
      cannotApply(Condition.CONTAINER, REAL_CONNECTIONS);
      return listeners;
    }
    JdkAgent.followLookups();
    if (has(Condition.HDFS)) {
      cannotApply(Condition.HDFS, "the job does not use the default file system");
      listeners.add(new HdfsAsLocal());
    }
    if (has(Condition.CONTAINER)) {
      containers = new Containers(run, isServiceCalling);
      listeners.add(containers);
    }
    return listeners;
  }

  TaskDefaults defaults() {
    return defaults;
  }

  /** Returns null unless attempts run in containers. */
  @Nullable Closeable containerFor(Task task, JobConf conf) throws IOException {
    if (containers == null) {
      return null;
    }
    count(Condition.CONTAINER, 1);
    return containers.begin(task, conf);
  }

  /** Whether any condition applies to this run. */
  boolean isUnderWay() {
    return !conditions.applied().isEmpty();
  }

  /** Returns what each of the run's conditions came to. */
  public synchronized List<Observation> effects() {
    if (Thread.currentThread().getContextClassLoader() instanceof JobClassLoader drivers) {
      noteLoaded(drivers);
    }
    if (containers != null) {
      containers.close();
    }
    if (has(Condition.HDFS) && HdfsFiles.current().wasUsed()) {
      count(Condition.HDFS, 1);
    }
    Isolation.distortion(loadedClasses).ifPresent(why -> distorts(Condition.ISOLATION, why));
    List<Observation> effects = new ArrayList<>();
    for (Condition condition : conditions.applied()) {
      long count = counts.getOrDefault(condition, 0L);
      effects.add(
          new Observation.Effect(
              condition, count, obstacles.get(condition), distortions.get(condition)));
    }

    return effects;
  }

  boolean has(Condition condition) {
    return conditions.has(condition);
  }

  boolean skipsCombiner() {
    return conditions.has(Condition.COMBINER) && conditions.opposite();
  }

  long seed() {
    return conditions.seed();
  }

  boolean copiesLibraries() {
    return copiesLibraries;
  }

  /** Returns the jar of the project's folders, which is packed once for all runs in this JVM. */
  synchronized Path projectJar() throws IOException {
    Path jar = workerFolder.path().resolve("job.jar");
    return Files.exists(jar)
        ? jar
        : ClassJar.pack(
            request.program().classPath().stream()
                .filter(entry -> new File(entry).isDirectory())
                .toList(),
            jar);
  }

  /** Returns what tasks have besides the jar that their job names. */
  List<String> shippedWithEveryJob() throws IOException {
    List<String> jars = new ArrayList<>(request.program().classPath());
    jars.removeIf(entry -> new File(entry).isDirectory());
    // A library's driver, such as Hadoop Streaming's, may be told to use the project's classes.
    if (!JobClasses.isInProject(request.program().mainClass())) {
      jars.add(projectJar().toString());
    }
    return jars;
  }

  synchronized void noteLoaded(JobClassLoader loader) {
    // A job that may share a JVM uses nothing that could distort its isolation.
    if (copiesLibraries) {
      loadedClasses.addAll(loader.loadedClasses());
    }
  }

  /** Notes why a difference under a condition would say nothing about a cluster. */
  synchronized void distorts(Condition condition, String reason) {
    distortions.putIfAbsent(condition, reason);
  }

  /** Returns numbers that depend on the seed and the subject alone, so that a run repeats. */
  SplittableRandom random(Condition condition, String subject) {
    return new SplittableRandom((conditions.seed() << 32) + (condition.id() + subject).hashCode());
  }

  synchronized void count(Condition condition, long amount) {
    counts.merge(condition, amount, Long::sum);
  }

  /** Notes why a condition does not apply to a job. */
  synchronized void cannotApply(Condition condition, String reason) {
    obstacles.putIfAbsent(condition, reason);
  }
}
