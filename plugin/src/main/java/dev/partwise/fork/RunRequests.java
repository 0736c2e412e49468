package dev.partwise.fork;

import dev.partwise.model.ClusterLaunch;
import dev.partwise.model.CounterRule;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Launch;
import dev.partwise.model.Transfers;
import dev.partwise.model.Trial;
import dev.partwise.protocol.ClusterRequest;
import dev.partwise.protocol.RunRequest;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Words a plan as a request to a worker. */
final class RunRequests {
  private RunRequests() {}

  static RunRequest of(Launch launch, JobPlan plan, Trial trial, Transfers transfers) {
    ClusterLaunch cluster = launch.cluster();
    return new RunRequest(
        plan.mainClass(),
        plan.args(),
        plan.properties(),
        Stream.concat(launch.jvmArguments().stream(), launch.environment().values().stream())
            .toList(),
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
        cluster == null ? null : ClusterRequest.of(cluster, transfers));
  }
}
