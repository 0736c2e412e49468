package dev.partwise.worker.hook;

import dev.partwise.protocol.Permissions;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.WorkerFolder;
import dev.partwise.worker.condition.ClusterConditions;
import dev.partwise.worker.finding.record.RecordChecks;
import dev.partwise.worker.sandbox.standin.StandIns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Creates run contexts for the worker's unit tests. */
public final class Contexts {

  private Contexts() {}

  /** Returns a run whose output and whose worker's folder are below {@code root}. */
  public static RunContext of(Path root, RunConditions conditions, String... allowed) {
    return of(root, conditions, null, Map.of(), allowed);
  }

  private static RunContext of(
      Path root,
      RunConditions conditions,
      String input,
      Map<String, String> paths,
      String... allowed) {
    RunRequest request =
        new RunRequest(
            new RunRequest.Program(
                "com.acme.Driver",
                List.of(),
                Map.of(),
                List.of(),
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Map.of(),
                List.of(),
                false,
                null,
                null),
            new RunRequest.Data(input, false, root.resolve("output").toString(), true, paths),
            new RunRequest.Places(
                root.resolve("run").toString(),
                "job.log",
                root.toString(),
                root.toString(),
                root.resolve("expected").toString()),
            new RunRequest.Checks(List.of(), false),
            Permissions.of(Set.of(allowed)),
            conditions,
            true,
            null);
    RunContext run = new RunContext(request, new WorkerFolder(root.resolve("worker")));
    // A started run stays current after its test, and hooks in later tests look up this object in
    // it.
    run.add(new RecordChecks(request));
    return run;
  }

  /** Starts a run that reads the folder {@code input} below {@code root}, and has stand-ins. */
  public static RunContext started(Path root, RunConditions conditions) throws IOException {
    return started(root, conditions, Map.of());
  }

  /**
   * Starts a run on the folder {@code input} below {@code root}, with the stand-in paths that a POM
   * would declare.
   */
  public static RunContext started(Path root, RunConditions conditions, Map<String, String> paths)
      throws IOException {
    Path input = Files.createDirectories(root.resolve("input"));
    Files.createDirectories(root.resolve("worker"));
    RunContext run = of(root, conditions, input.toString(), paths);
    run.add(new StandIns(run));
    run.add(new ClusterConditions(run));
    run.start();
    return run;
  }
}
