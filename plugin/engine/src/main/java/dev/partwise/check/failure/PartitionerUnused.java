package dev.partwise.check.failure;

import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import java.util.List;
import java.util.stream.Stream;

/**
 * Warns when a job sets a partitioner that Hadoop never calls, because the job has fewer than two
 * reducers.
 */
@Detects(id = "partitioner-unused", rank = 410, localOnly = false)
final class PartitionerUnused implements Fault {

  @Override
  public List<Finding> find(ExaminedRun run) {
    return run.outcome().jobs().stream()
        .filter(job -> job.reducers() < 2 && !job.groupsValues())
        .filter(
            job ->
                run.outcome().observations(Observation.FixedPartitioner.class).stream()
                    .anyMatch(fixed -> fixed.type().equals(job.partitioner())))
        .filter(job -> !askedFor(job.reducers(), run.plan()))
        .map(this::finding)
        .distinct()
        .toList();
  }

  /**
   * Whether the POM or the command line explicitly sets this number of reducers. If so, the user
   * chose it on purpose, and gets no warning about the unused partitioner.
   */
  private static boolean askedFor(int reducers, JobPlan plan) {
    String count = String.valueOf(reducers);
    return Stream.of("mapreduce.job.reduces", "mapred.reduce.tasks")
        .anyMatch(
            name ->
                count.equals(plan.properties().get(name))
                    || plan.args().stream().anyMatch(arg -> arg.endsWith(name + "=" + count)));
  }

  private Finding finding(SubmittedJob job) {
    return Finding.warning(
        id(),
        job.partitioner()
            + " is never called, because the job has "
            + Words.count(job.reducers(), "reducer")
            + ".",
        List.of(),
        "Call job.setNumReduceTasks with the number of partitions, or remove the partitioner.");
  }
}
