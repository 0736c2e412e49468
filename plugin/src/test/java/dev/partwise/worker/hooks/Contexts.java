package dev.partwise.worker.hooks;

import dev.partwise.model.RunConditions;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.WorkerFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes runs for the tests of the worker's parts. */
public final class Contexts {

  private Contexts() {}

  /** Returns a run whose output and whose worker's folder are below {@code root}. */
  public static RunContext of(Path root, RunConditions conditions, String... allowed) {
    RunRequest request =
        new RunRequest(
            new RunRequest.Program(
                "com.acme.Driver", List.of(), Map.of(), List.of(), List.of(), false, null),
            new RunRequest.Data(null, false, root.resolve("output").toString(), true, Map.of()),
            new RunRequest.Places(
                root.resolve("run").toString(),
                "job.log",
                root.toString(),
                root.toString(),
                root.resolve("expected").toString()),
            new RunRequest.Checks(Set.of(allowed), List.of(), false),
            conditions,
            null);
    return new RunContext(request, new WorkerFolder(root.resolve("worker")), true);
  }
}
