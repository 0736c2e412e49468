package dev.partwise.worker.local;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.Locations;
import dev.partwise.job.Observation;
import dev.partwise.job.RunRequest;
import dev.partwise.job.Scratch;
import dev.partwise.worker.Stacks;
import dev.partwise.worker.WorkingFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Knows which files are a driver's own, and keeps it from destroying any others. */
final class Territory {
  private final RunRequest request;
  private final Observations observations;
  private final Path scratch;
  private final Path output;
  private final @Nullable Path inputRoot;
  private final List<Path> inputs = new ArrayList<>();
  private final Set<Path> created = ConcurrentHashMap.newKeySet();
  private volatile boolean inputTouched;
  private volatile boolean outputTouched;

  Territory(RunRequest request, Scratch scratch, Observations observations) throws IOException {
    this.request = request;
    this.observations = observations;
    this.scratch = scratch.folder();
    this.output = WorkingFolder.PATH.resolve(request.output());
    this.inputRoot = request.input() == null ? null : Locations.root(request.input());
    if (request.input() != null) {
      for (Path input : Locations.matches(request.input())) {
        inputs.add(input.toRealPath());
      }
    }
  }

  void noteUse(Path path) {
    if (path.startsWith(output)) {
      outputTouched = true;
    } else if (inputRoot != null && path.startsWith(inputRoot) && !isPrivate(path)) {
      inputTouched = true;
    }
  }

  void noteCreated(Path path) throws IOException {
    if (!isPrivate(path) && !isOwn(path)) {
      created.add(real(path));
    }
  }

  void noteUnusedOverrides() {
    if (request.inputOverridden() && !inputTouched) {
      observations.add(
          new Observation.UnusedOverride("hadoop.input", requireNonNull(request.input())));
    }
    if (request.outputOverridden() && !outputTouched && !Files.exists(output)) {
      observations.add(new Observation.UnusedOverride("hadoop.output", request.output()));
    }
  }

  /** Refuses to delete or move what the driver neither was given as its own, nor made. */
  void checkRemoval(Path path) throws IOException {
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !isOwn(path)) {
      refuse(path);
    }
  }

  /** Refuses to write over an input that is read in place. */
  void checkOverwrite(Path path) throws IOException {
    if (!inputs.isEmpty() && Files.isRegularFile(path)) {
      Path real = path.toRealPath();
      if (inputs.stream().anyMatch(real::startsWith) && !isOwn(real)) {
        refuse(path);
      }
    }
  }

  /** Refuses another file system, or a Windows drive where there are none. */
  void refuseRemote(String location) throws IOException {
    if (!request.allowed().contains("remote-path")) {
      observations.add(new Observation.RemotePath(location, Stacks.callingUserFrame()));
      throw new IOException("Local mode does not go to " + location);
    }
  }

  private void refuse(Path path) throws IOException {
    if (!request.allowed().contains("foreign-delete")) {
      observations.add(new Observation.ForeignDelete(path.toString(), Stacks.callingUserFrame()));
      throw new IOException("Refused to remove " + path + ", which this job did not make");
    }
  }

  private boolean isOwn(Path path) throws IOException {
    Path real = real(path);
    if (isPrivate(real) || (Files.exists(output) && real.startsWith(real(output)))) {
      return true;
    }
    for (Path ancestor = real; ancestor != null; ancestor = ancestor.getParent()) {
      if (created.contains(ancestor)) {
        return true;
      }
    }
    return false;
  }

  private boolean isPrivate(Path path) {
    Path parent = path.getParent();
    return parent != null && (parent.startsWith(WorkingFolder.PATH) || parent.startsWith(scratch));
  }

  /** Resolves links in the folders above; a link itself is removed, not what it points to. */
  private static Path real(Path path) throws IOException {
    Path parent = path.getParent();
    return parent == null ? path : parent.toRealPath().resolve(path.getFileName()).normalize();
  }
}
