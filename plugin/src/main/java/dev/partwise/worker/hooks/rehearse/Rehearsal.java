package dev.partwise.worker.hooks.rehearse;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.Condition;
import dev.partwise.model.Observation;
import dev.partwise.model.Trial;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.WorkerFolder;
import dev.partwise.worker.classloading.ClassJar;
import dev.partwise.worker.classloading.JobClassLoader;
import dev.partwise.worker.classloading.JobClasses;
import dev.partwise.worker.classloading.MethodCode;
import dev.partwise.worker.hooks.RunContext;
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
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** The trial that the current driver is under, and a tally of what its conditions really did. */
public final class Rehearsal {

  private final RunRequest request;
  private final Trial trial;
  private final WorkerFolder workerFolder;
  private final boolean copiesLibraries;
  private final Set<String> loadedClasses = new TreeSet<>();
  private final Map<Condition, String> distortions = new EnumMap<>(Condition.class);
  private final Map<Condition, Long> counts = new EnumMap<>(Condition.class);
  private final Map<Condition, String> obstacles = new EnumMap<>(Condition.class);

  public Rehearsal(RunContext run) {
    this.request = run.request();
    this.trial = request.trial();
    this.workerFolder = run.workerFolder();
    this.copiesLibraries = !run.sharesJvm();
    FreshObjects.follow(trial);
  }

  static Rehearsal current() {
    return RunContext.current().get(Rehearsal.class);
  }

  /** Whether any condition applies to this run. */
  boolean isUnderWay() {
    return !trial.conditions().isEmpty();
  }

  /**
   * Returns what each of the trial's conditions came to, and clues to what may differ under them.
   */
  public synchronized List<Observation> effects(List<JobConf> jobs) {
    if (Thread.currentThread().getContextClassLoader() instanceof JobClassLoader drivers) {
      noteLoaded(drivers);
    }
    Isolation.distortion(loadedClasses).ifPresent(why -> distorts(Condition.ISOLATION, why));
    List<Observation> effects = new ArrayList<>();
    for (Condition condition : trial.conditions()) {
      long count = counts.getOrDefault(condition, 0L);
      effects.add(
          new Observation.Effect(
              condition, count, obstacles.get(condition), distortions.get(condition)));
    }
    if (has(Condition.SPLITS) || has(Condition.REDUCERS)) {
      effects.addAll(
          new CodeClues(MethodCode.of(Thread.currentThread().getContextClassLoader())).of(jobs));
    }
    if (!isUnderWay()) {
      effects.addAll(ruledOut(jobs));
    }
    return effects;
  }

  /** Spares a rehearsal the runs that would be the plain one over again. */
  private static List<Observation> ruledOut(List<JobConf> jobs) {
    List<Observation> ruledOut = new ArrayList<>();
    for (Condition condition : Condition.values()) {
      List<@Nullable String> obstacles = new ArrayList<>();
      for (JobConf job : jobs) {
        obstacles.add(
            switch (condition) {
              case VALUE_ORDER -> ValueOrder.obstacle(job);
              case COMBINER -> Combining.obstacle(job);
              case REDUCERS -> MoreReducers.obstacle(job);
              default -> null;
            });
      }
      if (!obstacles.isEmpty() && !obstacles.contains(null)) {
        ruledOut.add(new Observation.RuledOut(condition, requireNonNull(obstacles.get(0))));
      }
    }
    return ruledOut;
  }

  boolean has(Condition condition) {
    return trial.has(condition);
  }

  boolean skipsCombiner() {
    return trial.has(Condition.COMBINER) && trial.opposite();
  }

  long seed() {
    return trial.seed();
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
            request.classPath().stream().filter(entry -> new File(entry).isDirectory()).toList(),
            jar);
  }

  /** Returns what tasks have besides the jar that their job names. */
  List<String> shippedWithEveryJob() throws IOException {
    List<String> jars = new ArrayList<>(request.classPath());
    jars.removeIf(entry -> new File(entry).isDirectory());
    // A library's driver, such as Hadoop Streaming's, may be told to use the project's classes.
    if (!JobClasses.isInProject(request.mainClass())) {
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
    return new SplittableRandom((trial.seed() << 32) + (condition.id() + subject).hashCode());
  }

  synchronized void count(Condition condition, long amount) {
    counts.merge(condition, amount, Long::sum);
  }

  /** Notes why a condition does not apply to a job. */
  synchronized void cannotApply(Condition condition, String reason) {
    obstacles.putIfAbsent(condition, reason);
  }
}
