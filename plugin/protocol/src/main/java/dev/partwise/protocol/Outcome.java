package dev.partwise.protocol;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The result of one run of a driver.
 *
 * @param jobs every job that the driver submitted, in order
 * @param observations what the worker observed inside Hadoop, at most {@link Observation#LIMIT} of
 *     each kind
 * @param printed the last lines that the driver wrote to standard output and error, without
 *     Hadoop's log
 * @param files the output files, sorted by name, without {@code _SUCCESS} and checksum files
 * @param observed false on a cluster, where tasks run in other JVMs and the worker cannot observe
 *     them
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

  /** Returns an outcome that records only the duration and how the driver ended. */
  public static Outcome without(Duration time, DriverEnd end) {
    return new Outcome(time, end, List.of(), List.of(), List.of(), List.of(), true);
  }

  /**
   * Returns whether the driver exited with status 0 and no job failed. The output is not
   * considered.
   */
  public boolean ranThrough() {
    return ranThrough(end, jobs);
  }

  public static boolean ranThrough(DriverEnd end, List<SubmittedJob> jobs) {
    return end instanceof DriverEnd.Exited exited
        && exited.status() == 0
        && jobs.stream().allMatch(job -> job.failure() == null);
  }

  /**
   * Returns whether the driver exited with status 0, submitted at least one job, and no job failed.
   */
  public boolean succeeded() {
    return ranThrough() && !jobs.isEmpty();
  }

  /**
   * Returns whether the run shared its JVM or ran in parallel with another run, which can distort
   * the result. A problem in such a run is reported only if it occurs again in a new JVM.
   */
  public boolean isProvisional() {
    return !observations(Observation.Provisional.class).isEmpty();
  }

  public <T extends Observation> List<T> observations(Class<T> kind) {
    return observations.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Returns a copy of this outcome with the given observations added. */
  public Outcome with(List<? extends Observation> more) {
    List<Observation> all = new ArrayList<>(observations);
    all.addAll(more);
    return new Outcome(time, end, jobs, all, printed, files, observed);
  }

  /** Returns the exceptions that the driver and its jobs threw. */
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

  /**
   * Returns the text of all exceptions, followed by the last lines printed. Those lines may show an
   * error that the driver caught.
   */
  public String errorText() {
    List<String> lines = new ArrayList<>();
    errors().forEach(error -> error.causes().forEach(cause -> lines.add(cause.toString())));
    lines.addAll(end instanceof DriverEnd.Died died ? died.lastWords() : printed);
    return String.join("\n", lines);
  }

  /**
   * Returns the Hadoop version, such as {@code Hadoop 3.5.0}, or an empty string if the job was not
   * run.
   */
  public String hadoop() {
    return observations(Observation.HadoopVersion.class).stream()
        .map(version -> "Hadoop " + version.number())
        .findFirst()
        .orElse("");
  }

  /** Returns the user-defined counters, summed over all jobs and keyed by {@code group:NAME}. */
  public SortedMap<String, Long> ownCounters() {
    SortedMap<String, Long> sums = new TreeMap<>();
    for (SubmittedJob job : jobs) {
      for (SubmittedJob.Counter counter : job.counters()) {
        if (counter.isTheJobsOwn()) {
          // Drop the package from an enum's name, so that moving the enum does not rename its
          // counters.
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
   * Describes the first side effect of the run outside the folders that Partwise created for it,
   * such as a file written elsewhere. Rerunning the job would repeat that side effect.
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
