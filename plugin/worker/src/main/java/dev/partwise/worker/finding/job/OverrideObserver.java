package dev.partwise.worker.finding.job;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.sandbox.guard.OwnedPaths;
import java.io.File;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.jspecify.annotations.Nullable;

/** Notices whether a driver touches the input and the output that the command line has given it. */
@Hooks(Layer.OBSERVER)
public final class OverrideObserver {

  private final RunRequest request;
  private final Path output;
  private final @Nullable Path input;
  private volatile boolean inputTouched;
  private volatile boolean outputTouched;

  public OverrideObserver(RunRequest request) {
    this.request = request;
    this.output = WorkingFolder.PATH.resolve(request.data().output());
    this.input = request.data().input() == null ? null : Locations.root(request.data().input());
  }

  @Around(in = "fs.RawLocalFileSystem")
  public static File pathToFile(
      MethodHandle stock, RawLocalFileSystem raw, org.apache.hadoop.fs.Path path) throws Throwable {
    File file = (File) stock.invokeExact(raw, path);
    if (RunContext.hasStarted()) {
      RunContext.current().get(OverrideObserver.class).noteUse(file.toPath());
    }
    return file;
  }

  public List<Observation> unused() {
    List<Observation> unused = new ArrayList<>();
    if (request.data().inputOverridden() && !inputTouched) {
      unused.add(
          new Observation.UnusedOverride("hadoop.input", requireNonNull(request.data().input())));
    }
    if (request.data().outputOverridden() && !outputTouched && !Files.exists(output)) {
      unused.add(new Observation.UnusedOverride("hadoop.output", request.data().output()));
    }
    return unused;
  }

  private void noteUse(Path path) {
    if (path.startsWith(output)) {
      outputTouched = true;
    } else if (input != null && path.startsWith(input) && !OwnedPaths.current().isPrivate(path)) {
      inputTouched = true;
    }
  }
}
