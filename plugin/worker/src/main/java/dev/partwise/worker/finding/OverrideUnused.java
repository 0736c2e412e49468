package dev.partwise.worker.finding;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.Symptom;
import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Detects;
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

/**
 * Detects a driver that ignores the path given as {@code hadoop.input} or {@code hadoop.output}.
 */
@Detects(id = OverrideUnused.ID, rank = 50)
@Hooks(Layer.OBSERVER)
public final class OverrideUnused {
  static final String ID = "override-unused";

  /**
   * Matches the error of a driver that hard-codes the path of its test input while {@code
   * hadoop.input} is set. With that property set, Partwise does not copy the test input to the
   * working folder. So the hard-coded path does not exist.
   */
  private static final Symptom MISSING_INPUT = Symptom.mentioning("Input path does not exist");

  private final RunRequest request;
  private final Path output;
  private final @Nullable Path input;
  private volatile boolean inputTouched;
  private volatile boolean outputTouched;

  public OverrideUnused(RunRequest request) {
    this.request = request;
    this.output = WorkingFolder.PATH.resolve(request.data().output());
    this.input = request.data().input() == null ? null : Locations.root(request.data().input());
  }

  @Around(in = "fs.RawLocalFileSystem")
  public static File pathToFile(
      MethodHandle stock, RawLocalFileSystem raw, org.apache.hadoop.fs.Path path) throws Throwable {
    File file = (File) stock.invokeExact(raw, path);
    if (RunContext.hasStarted()) {
      RunContext.current().get(OverrideUnused.class).noteUse(file.toPath());
    }
    return file;
  }

  /**
   * Returns a fault for {@code hadoop.input} or {@code hadoop.output} if the driver never used the
   * path given there. A driver that failed is normally not blamed, because it may have stopped
   * before it needed the path. The exception is a driver that failed on a missing input path.
   *
   * @param succeeded whether the driver submitted jobs and ended without an error
   */
  public List<Observation> find(DriverEnd end, boolean succeeded) {
    List<Observation> unused = new ArrayList<>();
    boolean readElsewhere =
        end instanceof DriverEnd.Threw threw && MISSING_INPUT.matches(threw.thrown());
    if (request.data().inputOverridden() && !inputTouched && (succeeded || readElsewhere)) {
      unused.add(fault("input", requireNonNull(request.data().input())));
    }
    if (request.data().outputOverridden() && !outputTouched && !Files.exists(output) && succeeded) {
      unused.add(ofOutput(request.data().output()));
    }
    return unused;
  }

  public static ObservedFault ofOutput(String location) {
    return fault("output", location);
  }

  private static ObservedFault fault(String name, String location) {
    Finding finding =
        Finding.failure(
            ID,
            "hadoop." + name + " is " + location + ", but the driver never used that path.",
            List.of(),
            "Take the path from the arguments instead of writing it in the code. If the job has <args>, put {"
                + name
                + "} among them.");
    return new ObservedFault(finding, name).causing(MISSING_INPUT);
  }

  private void noteUse(Path path) {
    if (path.startsWith(output)) {
      outputTouched = true;
    } else if (input != null && path.startsWith(input) && !OwnedPaths.current().isPrivate(path)) {
      inputTouched = true;
    }
  }
}
