package dev.partwise.worker.finding.probe;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Observation;
import dev.partwise.worker.driver.classloading.MethodCode;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.code.ClassFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * Runs the probes: checks that call the user's Writables, comparators and partitioners on the
 * records that were sampled from a driver's jobs.
 */
public final class Probes {

  private interface Probe {
    Optional<Observation> run() throws IOException, ClassNotFoundException;
  }

  private final List<JobSamples> jobs;
  private final Set<Class<?>> deserialized;
  private final ClassFiles code;
  private final List<Observation> found = new ArrayList<>();

  /**
   * Prepares the checks on the records that were sampled from a driver's jobs.
   *
   * @param deserialized the classes for which Hadoop has created a deserializer
   */
  public Probes(List<JobSamples> jobs, Set<Class<?>> deserialized, ClassLoader loader) {
    this.jobs = jobs;
    this.deserialized = deserialized;
    this.code = MethodCode.of(loader);
  }

  public List<Observation> run() {
    for (JobSamples job : jobs) {
      boolean keysSurvive = true;
      for (Class<?> type : job.written().keySet()) {
        boolean isKey =
            JobSettings.shuffles(job.conf()) && type == job.conf().getMapOutputKeyClass();
        if ((isKey || deserialized.contains(type))
            && attempt(
                "that " + type.getName() + " survives write and readFields",
                () -> roundTrip(job, type))) {
          keysSurvive &= !isKey;
        }
      }
      if (keysSurvive) {
        probeKeys(job);
      }
      for (ValuePasses passes : List.of(job.passes(false), job.passes(true))) {
        if (!passes.groups().isEmpty()) {
          attempt(
              "that no loop reads values twice",
              () -> new ValuesReadTwice(code).inEveryGroup(passes));
        }
      }
    }
    return List.copyOf(found);
  }

  private void probeKeys(JobSamples job) {
    for (CombinerRun run : job.combined()) {
      if (run.wroteNewKey()
          && attempt(
              "that the combiner keeps its keys",
              () -> new CombinerChangesKey(job.conf()).misplacedKey(run))) {
        // Skip the comparator checks. The combiner has put the reducers' keys out of order, and a
        // comparator would be blamed wrongly.
        return;
      }
    }
    if (!job.reduced().isEmpty()) {
      String check = "the order of the keys";
      attempt(check, () -> faultyOrder(job));
      attempt(check, () -> new KeyMerging(job).find());
    }
  }

  /**
   * Runs three checks on the job's key comparators, and returns the first fault. The remaining
   * checks are skipped after a fault, because the same mistake would trigger them too.
   */
  private Optional<Observation> faultyOrder(JobSamples job) throws IOException {
    Optional<Observation> fault = BrokenOrder.find(job);
    fault = fault.isPresent() ? fault : KeysNeverEqual.find(job, code);
    return fault.isPresent() ? fault : new GroupSplit(job).find();
  }

  private Optional<Observation> roundTrip(JobSamples job, Class<?> type) throws IOException {
    FieldUse use = new FieldUse(code, type);
    WritableMismatch trip =
        new WritableMismatch(type, job.conf(), requireNonNull(job.written().get(type)));
    List<String> consumers = consumers(job, type);
    boolean printed =
        job.conf().getOutputKeyClass() == type || job.conf().getOutputValueClass() == type;
    Optional<Observation> mismatch =
        trip.mismatch(
            field ->
                new FieldUse(
                        code,
                        field.getDeclaringClass().isAssignableFrom(type)
                            ? type
                            : field.getDeclaringClass())
                    .isOnlyAFlag(field, consumers, printed));
    if (mismatch.isPresent()) {
      return jobs.size() > 1 && use.readsByAStatic() ? Optional.empty() : mismatch;
    }
    for (FieldLost lost : trip.lostFields()) {
      use.readerOf(lost.field(), consumers, printed).map(lost::readBy).ifPresent(found::add);
    }
    return Optional.empty();
  }

  /**
   * Returns the classes that receive a job's records of this type after Hadoop has deserialized
   * them.
   */
  private List<String> consumers(JobSamples job, Class<?> type) {
    JobConf conf = job.conf();
    List<@Nullable String> names = new ArrayList<>();
    if (JobSettings.shuffles(conf)
        && (conf.getMapOutputKeyClass() == type || conf.getMapOutputValueClass() == type)) {
      names.add(JobSettings.reducer(conf));
      names.add(JobSettings.combiner(conf));
      names.add(conf.get(MRJobConfig.KEY_COMPARATOR));
      names.add(conf.get(MRJobConfig.GROUP_COMPARATOR_CLASS));
    } else {
      jobs.subList(jobs.indexOf(job) + 1, jobs.size())
          .forEach(later -> names.add(JobSettings.mapper(later.conf())));
    }
    return names.stream().filter(Objects::nonNull).toList();
  }

  /**
   * Runs one check and returns whether it found a fault. If the user's code throws during the
   * check, the check is reported as unfinished, not as a fault.
   */
  private boolean attempt(String check, Probe probe) {
    try {
      Optional<Observation> result = probe.run();
      if (result.isPresent() && !found.contains(result.get())) {
        found.add(result.get());
      }
      return result.isPresent();
    } catch (Throwable e) {
      JobLog.stackTrace("Could not check " + check + ", because the check threw this exception", e);
      found.add(new Observation.CheckBroke(check, Stacks.describe(e)));
      return false;
    }
  }
}
