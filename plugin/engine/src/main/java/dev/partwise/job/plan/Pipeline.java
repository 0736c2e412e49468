package dev.partwise.job.plan;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The jobs that a goal such as {@code hadoop:shrink} works on: a single job, or a chain in which
 * each job reads an earlier job's output.
 *
 * @param jobs the first job, the last job and the jobs between them, in the order in which they run
 * @param sideJobs other jobs that supply input to the chain. They do not depend on its first job.
 */
public record Pipeline(List<JobPlan> jobs, List<JobPlan> sideJobs) {
  /**
   * Returns the pipeline that the selected jobs form. The test cases of a selected job are not part
   * of the pipeline.
   *
   * @param plans all planned jobs, each after the jobs that it reads from
   * @param goal the name of the goal, for the error message
   */
  public static Pipeline of(List<JobPlan> plans, Predicate<JobPlan> isSelected, String goal) {
    List<String> ids = plans.stream().filter(isSelected).map(JobPlan::id).toList();
    List<JobPlan> selected =
        plans.stream()
            .filter(isSelected)
            .filter(plan -> plan.id().equals(plan.job()) || !ids.contains(plan.job()))
            .toList();
    Set<String> needed = new HashSet<>(Set.of(selected.get(selected.size() - 1).id()));
    for (int index = plans.size() - 1; index >= 0; index--) {
      if (needed.contains(plans.get(index).id())) {
        needed.addAll(plans.get(index).readsFrom());
      }
    }
    List<JobPlan> jobs = new ArrayList<>();
    List<JobPlan> sideJobs = new ArrayList<>();
    for (JobPlan plan : plans.stream().filter(each -> needed.contains(each.id())).toList()) {
      boolean belongs =
          plan.equals(selected.get(0))
              || jobs.stream().anyMatch(job -> plan.readsFrom().contains(job.id()));
      (belongs ? jobs : sideJobs).add(plan);
    }
    if (!jobs.containsAll(selected)) {
      throw new ConfigurationException(
          goal
              + " works on one job, or on one pipeline in which each later job reads the output of an earlier job. These jobs are not one pipeline: "
              + selected.stream().map(JobPlan::id).collect(Collectors.joining(", "))
              + ". Choose the jobs with -Dhadoop.job.");
    }
    return new Pipeline(jobs, sideJobs);
  }

  /**
   * Returns a warning if {@code hadoop.input} is given to a later job of a pipeline, so that the
   * earlier jobs do not run. This is not an error, because the given input may be a copy of an
   * earlier job's output.
   */
  public static Optional<String> warningAboutSkippedJobs(List<JobPlan> plans) {
    for (JobPlan plan : plans) {
      if (plan.input() instanceof JobPlan.Input.Overridden input
          && input.firstJob() != null
          && input.pipelineInput() == null) {
        return Optional.of(
            "%1$s normally reads the output of an earlier job, but now reads hadoop.input directly, and %2$s does not run. If hadoop.input is the input of %2$s, select the whole pipeline: -Dhadoop.job=%2$s,%1$s"
                .formatted(plan.id(), input.firstJob()));
      }
    }
    return Optional.empty();
  }

  public JobPlan first() {
    return jobs.get(0);
  }

  /**
   * Returns all jobs in an order in which they can run: first {@code sideJobs}, whose output the
   * pipeline reads, and then {@code jobs}.
   */
  public List<JobPlan> allJobs() {
    return Stream.concat(sideJobs.stream(), jobs.stream()).toList();
  }
}
