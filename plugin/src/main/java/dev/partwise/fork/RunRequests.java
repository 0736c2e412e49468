package dev.partwise.fork;

import dev.partwise.model.ClusterSetup;
import dev.partwise.model.CounterRule;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Transfers;
import dev.partwise.model.Variant;
import dev.partwise.model.WorkerSetup;
import dev.partwise.protocol.ClusterRequest;
import dev.partwise.protocol.RunRequest;
import java.nio.file.Path;
import java.util.List;

/** Words a plan as a request to a worker. */
final class RunRequests {
  private RunRequests() {}

  static RunRequest of(
      WorkerSetup setup, Variant variant, Transfers transfers, boolean recompiled) {
    JobPlan plan = variant.plan();
    ClusterSetup cluster = setup.cluster();
    return new RunRequest(
        new RunRequest.Program(
            plan.mainClass(),
            plan.args(),
            plan.properties(),
            setup.jvmArguments(),
            setup.environment(),
            names(setup.classPath().perJob()),
            names(setup.classPath().project()),
            names(setup.classPath().shipped()),
            names(setup.classPath().jar()),
            setup.classPath().movedPackages(),
            recompiled,
            setup.debug() ? null : plan.timeout(),
            plan.clock()),
        new RunRequest.Data(
            plan.input().location(),
            !plan.onSample(),
            plan.output().overridden() ? plan.output().location() : JobPlan.OUTPUT,
            plan.output().overridden(),
            plan.paths()),
        new RunRequest.Places(
            plan.folder().toString(),
            plan.log().toString(),
            setup.projectFolder().toString(),
            setup.runsFolder().toString(),
            plan.expectedFolder().toString()),
        new RunRequest.Checks(
            plan.allowed(),
            plan.expect().counters().stream().map(CounterRule::counterName).toList(),
            plan.expect().printed() != null),
        variant.conditions(),
        cluster == null ? null : ClusterRequest.of(cluster, transfers));
  }

  private static List<String> names(List<Path> entries) {
    return entries.stream().map(Path::toString).toList();
  }
}
