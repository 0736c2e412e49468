package dev.partwise.worker.hooks;

import dev.partwise.model.Trial;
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
  public static RunContext of(Path root, Trial trial, String... allowed) {
    RunRequest request =
        new RunRequest(
            "com.acme.Driver",
            List.of(),
            Map.of(),
            List.of(),
            List.of(),
            null,
            Set.of(allowed),
            null,
            false,
            root.resolve("output").toString(),
            true,
            root.resolve("run").toString(),
            "job.log",
            root.toString(),
            root.toString(),
            root.resolve("expected").toString(),
            List.of(),
            Map.of(),
            false,
            trial,
            null);
    return new RunContext(request, new WorkerFolder(root.resolve("worker")), true);
  }
}
