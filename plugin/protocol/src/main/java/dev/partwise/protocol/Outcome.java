package dev.partwise.protocol;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What one run of a driver did.
 *
 * @param jobs every job that it submitted, in that order
 * @param observations what was seen inside Hadoop, at most {@link Observation#LIMIT} of each kind
 * @param printed the last lines that it wrote to standard output and error, without Hadoop's log
 * @param files the output, sorted by name, without {@code _SUCCESS} and checksum files
 * @param observed false on a cluster, where tasks run out of the worker's sight
 */
public record Outcome(
    Duration time,
    DriverEnd end,
    List<SubmittedJob> jobs,
    List<Observation> observations,
    List<String> printed,
    List<OutputFile> files,
    boolean observed)
    implements Serializable {

  /** Returns the outcome of a run of which nothing is known but how it ended. */
  public static Outcome without(Duration time, DriverEnd end) {
    return new Outcome(time, end, List.of(), List.of(), List.of(), List.of(), true);
  }

  /** Whether the driver and all its jobs ended well, whatever they wrote. */
  public boolean ranThrough() {
    return ranThrough(end, jobs);
  }

  public static boolean ranThrough(DriverEnd end, List<SubmittedJob> jobs) {
    return end instanceof DriverEnd.Exited exited
        && exited.status() == 0
        && jobs.stream().allMatch(job -> job.failure() == null);
  }

  /** Whether it also submitted a job. */
  public boolean succeeded() {
    return ranThrough() && !jobs.isEmpty();
  }

  /**
   * Whether anything that is wrong with it has to be confirmed; see {@link
   * Observation.Provisional}.
   */
  public boolean isProvisional() {
    return !observations(Observation.Provisional.class).isEmpty();
  }

  public <T extends Observation> List<T> observations(Class<T> kind) {
    return observations.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Returns this outcome with more observations. */
  public Outcome with(List<? extends Observation> more) {
    List<Observation> all = new ArrayList<>(observations);
    all.addAll(more);
    return new Outcome(time, end, jobs, all, printed, files, observed);
  }

  /** Returns what the driver and its jobs have thrown. */
  public List<Thrown> errors() {
    List<Thrown> errors = new ArrayList<>();
    for (SubmittedJob job : jobs) {
      if (job.failure() != null) {
        errors.add(job.failure().thrown());
      }
    }
    if (end instanceof DriverEnd.Threw threw) {
      errors.add(threw.thrown());
    }
    return errors;
  }

  /** Returns all that the run has said about what went wrong, also where its driver caught that. */
  public String errorText() {
    List<String> lines = new ArrayList<>();
    errors().forEach(error -> error.causes().forEach(cause -> lines.add(cause.toString())));
    lines.addAll(end instanceof DriverEnd.Died died ? died.lastWords() : printed);
    return String.join("\n", lines);
  }

  /** Returns a name such as {@code Hadoop 3.5.0}; empty for a job that was not run. */
  public String hadoop() {
    return observations(Observation.HadoopVersion.class).stream()
        .map(version -> "Hadoop " + version.number())
        .findFirst()
        .orElse("");
  }

  /**
   * Returns the sums of the counters that the job's own code counts, each as {@code group:NAME}.
   */
  public SortedMap<String, Long> ownCounters() {
    SortedMap<String, Long> sums = new TreeMap<>();
    for (SubmittedJob job : jobs) {
      for (SubmittedJob.Counter counter : job.counters()) {
        if (counter.isTheJobsOwn()) {
          // An enum counts the same in whichever package it is.
          sums.merge(
              counter.group().replaceFirst("^([a-z]\\w*\\.)+(?=[A-Z])", "") + ":" + counter.name(),
              counter.value(),
              Long::sum);
        }
      }
    }
    return sums;
  }

  /**
   * Returns what the run has changed outside its own folders, which a second run would change
   * again.
   */
  public Optional<String> outsideChange() {
    return observations(Observation.WroteOutside.class).stream()
        .findFirst()
        .map(Observation.WroteOutside::what);
  }

  /** Returns the faults with this id that the worker has reported. */
  public List<ObservedFault> faults(String id) {
    return observations(ObservedFault.class).stream()
        .filter(fault -> fault.finding().id().equals(id))
        .toList();
  }
}
