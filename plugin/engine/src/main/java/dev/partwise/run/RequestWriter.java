package dev.partwise.run;

import dev.partwise.job.ClassPath;
import dev.partwise.job.ClusterSetup;
import dev.partwise.job.CounterRule;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.ClusterRequest;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.Transfers;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Converts a job's plan, which says what to run and on which input, into the request that is sent
 * to a worker JVM.
 */
final class RequestWriter {
  private RequestWriter() {}

  static RunRequest of(
      WorkerSetup setup, JvmChoice jvm, Variant variant, Transfers transfers, boolean recompiled) {
    ClassPath classPath = jvm.options().classPath();
    JobPlan plan = variant.plan();
    ClusterSetup cluster = setup.cluster();
    return new RunRequest(
        new RunRequest.Program(
            plan.mainClass(),
            plan.args(),
            plan.properties(),
            setup.jvmArguments(),
            setup.environment(),
            names(classPath.perJob()),
            names(classPath.project()),
            names(classPath.shipped()),
            names(classPath.jar()),
            classPath.movedPackages(),
            names(readers(setup.classPath(), classPath)),
            recompiled,
            setup.debug() ? null : plan.timeout(),
            plan.clock()),
        new RunRequest.Data(
            plan.input().location(),
            !plan.onSample(),
            plan.output().overridden() ? plan.output().location() : RunFiles.OUTPUT,
            plan.output().overridden(),
            plan.paths()),
        new RunRequest.Places(
            plan.folder().toString(),
            plan.log().toString(),
            setup.projectFolder().toString(),
            setup.runsFolder().toString(),
            plan.expectedFolder().toString()),
        new RunRequest.Checks(
            plan.expect().counters().stream().map(CounterRule::counterName).toList(),
            plan.expect().printed() != null),
        plan.permissions(),
        variant.conditions(),
        jvm.isShared(),
        cluster == null ? null : request(cluster, transfers));
  }

  /**
   * Returns the libraries that read a packaged run's output. The module's own come first, because
   * the jar may have relocated them or dropped some of their classes.
   */
  private static List<Path> readers(ClassPath ofTheModule, ClassPath ofTheRun) {
    return ofTheRun.isPackaged()
        ? Stream.concat(ofTheModule.all().stream(), ofTheRun.perJob().stream()).distinct().toList()
        : List.of();
  }

  private static List<String> names(List<Path> entries) {
    return entries.stream().map(Path::toString).toList();
  }

  private static ClusterRequest request(ClusterSetup cluster, Transfers transfers) {
    return new ClusterRequest(
        cluster.mode(),
        cluster.siteFolder().toString(),
        names(cluster.classFolders()),
        names(cluster.libraries()),
        transfers);
  }
}
