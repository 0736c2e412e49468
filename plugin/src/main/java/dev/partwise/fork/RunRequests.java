package dev.partwise.fork;

import dev.partwise.model.ClusterLaunch;
import dev.partwise.model.CounterRule;
import dev.partwise.model.Finding;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Launch;
import dev.partwise.model.Transfers;
import dev.partwise.model.Trial;
import dev.partwise.protocol.ClusterRequest;
import dev.partwise.protocol.RunRequest;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Words a plan as a request to a worker.
 *
 * @param lackedMemory whether two of its tasks at once have filled the heap
 */
record RunRequests(Launch launch, boolean lackedMemory) {
  RunRequest of(JobPlan plan, Workload workload, Trial trial, Transfers transfers) {
    ClusterLaunch cluster = launch.cluster();
    return new RunRequest(
        plan.mainClass(),
        plan.args(),
        plan.properties(),
        launch.jobClassPath().stream().map(Path::toString).toList(),
        launch.debug() ? null : plan.timeout(),
        plan.allowed(),
        plan.input().location(),
        !plan.onSample(),
        plan.output().overridden() ? plan.output().location() : JobPlan.OUTPUT,
        plan.output().overridden(),
        plan.folder().toString(),
        plan.log().toString(),
        launch.projectFolder().toString(),
        launch.runsFolder().toString(),
        plan.expectedFolder().toString(),
        plan.expect().counters().stream().map(CounterRule::counterName).toList(),
        plan.paths(),
        plan.expect().printed() != null,
        trial,
        oneAtATime(plan, workload, trial),
        cluster == null ? null : ClusterRequest.of(cluster, transfers));
  }

  private @Nullable String oneAtATime(JobPlan plan, Workload workload, Trial trial) {
    if (lackedMemory) {
      return "two have run out of memory";
    }
    if (workload == Workload.SAMPLE) {
      return "the input is small";
    }
    if (!trial.equals(Trial.PLAIN) || launch.debug()) {
      return "this run is rehearsed, traced or debugged";
    }
    return plan.allowed().contains(Finding.OVERWRITTEN_FILE)
        ? "they may write the same file"
        : null;
  }
}
