package dev.partwise.worker.rehearse;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.Condition;
import dev.partwise.job.Observation;
import dev.partwise.job.RunRequest;
import dev.partwise.job.Scratch;
import dev.partwise.job.Trial;
import dev.partwise.worker.ClassJar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The trial that the current driver is under, and a tally of what its conditions really did. */
public final class Rehearsal {
  private static volatile Rehearsal current = new Rehearsal(Trial.PLAIN, List.of());

  private final Trial trial;
  private final List<String> libraries;
  private final Map<Condition, Long> counts = new EnumMap<>(Condition.class);
  private final Map<Condition, String> obstacles = new EnumMap<>(Condition.class);

  private Rehearsal(Trial trial, List<String> libraries) {
    this.trial = trial;
    this.libraries = libraries;
  }

  /** Puts the next driver under its request's trial; returns the class path that it starts with. */
  public static List<String> begin(RunRequest request, Scratch scratch) throws IOException {
    Map<Boolean, List<String>> byIsFolder =
        request.classPath().stream()
            .collect(Collectors.partitioningBy(entry -> new File(entry).isDirectory()));
    current = new Rehearsal(request.trial(), requireNonNull(byIsFolder.get(false)));
    if (!request.trial().has(Condition.ISOLATION)) {
      return request.classPath();
    }
    // setJarByClass finds nothing unless the driver itself comes from a jar.
    Path jar = scratch.folder().resolve(ClassJar.JOB_JAR);
    if (!Files.exists(jar)) {
      ClassJar.pack(requireNonNull(byIsFolder.get(true)), jar);
    }
    return Stream.concat(Stream.of(jar.toString()), current.libraries.stream()).toList();
  }

  public static Rehearsal current() {
    return current;
  }

  /** Returns what each of the trial's conditions came to. */
  public synchronized List<Observation> effects() {
    List<Observation> effects = new ArrayList<>();
    for (Condition condition : trial.conditions()) {
      long count = counts.getOrDefault(condition, 0L);
      effects.add(new Observation.Effect(condition, count, obstacles.get(condition)));
    }
    return effects;
  }

  boolean has(Condition condition) {
    return trial.has(condition);
  }

  boolean skipsCombiner() {
    return trial.has(Condition.COMBINER) && trial.skipsCombiner();
  }

  long seed() {
    return trial.seed();
  }

  List<String> libraries() {
    return libraries;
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
