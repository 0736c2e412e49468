package dev.partwise.worker.sandbox.guard;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Permissions;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.Symptom;
import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.sandbox.standin.StandInHooks;
import dev.partwise.worker.sandbox.standin.StandIns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.jspecify.annotations.Nullable;

/**
 * Stops a driver from deleting, moving or changing a file that it did not create. {@link FileGuard}
 * and {@link JdkGuard} intercept the calls, and this class decides whether to allow them.
 */
@Detects(id = Permissions.FOREIGN_DELETE, rank = 20, shown = Detects.Shown.FIRST)
public final class ForeignDelete {
  private static final Pattern CHECKSUM = Pattern.compile("\\.(.+)\\.crc");

  /** The API through which a change to a file is requested. */
  enum Route {
    /**
     * Hadoop's file system API. Every change through this API is attributed to the user's job, even
     * if a library made the call.
     */
    HADOOP,
    /** The JDK's file API. The caller may be a library that manages its own cache or log. */
    JDK
  }

  private final RunContext run;
  private final OwnedPaths owned;
  private final Services services;
  private final Predicate<Path> isGiven;
  private final Path buildFolder;
  private final @Nullable Path input;

  /**
   * Creates the check for one run of a driver.
   *
   * @param isGiven tests whether the job's arguments or properties name a file, or a folder that
   *     contains it
   */
  public ForeignDelete(RunContext run, OwnedPaths owned, Services services, Predicate<Path> isGiven)
      throws IOException {
    RunRequest request = run.request();
    this.run = run;
    this.owned = owned;
    this.services = services;
    this.isGiven = isGiven;
    this.buildFolder =
        canonical(requireNonNull(Path.of(request.places().runsFolder()).getParent()));
    this.input =
        request.data().input() == null ? null : canonical(Locations.root(request.data().input()));
  }

  static ForeignDelete current() {
    return RunContext.current().get(ForeignDelete.class);
  }

  /** Checks a call that deletes a file or moves it away. */
  void checkRemoval(Path path, Route route) throws IOException {
    Path data = dataFileOf(path);
    // Hadoop deletes a .crc file together with its data file, so name the data file in the message.
    Path removed = route == Route.HADOOP ? data : path;
    if (!Files.exists(removed, LinkOption.NOFOLLOW_LINKS) || owned.isOwn(data)) {
      return;
    }
    if (route == Route.HADOOP) {
      refuse(removed, route);
      return;
    }
    Callers callers = services.callers();
    if (callers.isService()) {
      return;
    }
    Path real = OwnedPaths.real(path);
    if (!isBuilt(real) && callers.projectChose(path, isGiven.test(path))) {
      refuse(real, route);
    } else {
      owned.noteChange(real, OwnedPaths.Change.CHANGED);
    }
  }

  /**
   * Checks a call that renames or copies something onto an existing path. Folders are not checked,
   * because such a call never replaces a folder that contains files.
   */
  void checkReplacement(Path path, Route route) throws IOException {
    if (!Files.isDirectory(path)) {
      checkRemoval(path, route);
    }
  }

  /** Checks a call that overwrites a file, directly or through a symbolic link. */
  void checkOverwrite(Path path, Route route) throws IOException {
    if (Files.isRegularFile(path)) {
      checkRemoval(path.toRealPath(), route);
    }
  }

  /**
   * Checks a call that changes a file's permissions, owner or timestamps, directly or through a
   * symbolic link.
   */
  void checkAttributes(Path path, Route route) throws IOException {
    if (Files.exists(path) && !path.toRealPath().equals(WorkingFolder.PATH)) {
      checkRemoval(path.toRealPath(), route);
    }
  }

  /**
   * Refuses a change to a hard-coded path if that path is redirected to the user's real input data.
   * Creating a new file there is refused too.
   */
  void checkStandIn(RawLocalFileSystem raw, org.apache.hadoop.fs.Path path) throws IOException {
    if (StandIns.current().leadsToRealData(StandInHooks.qualified(raw, path))) {
      refuse(raw.pathToFile(path).toPath().toAbsolutePath(), Route.HADOOP);
    }
  }

  /**
   * Records a JDK call that appends to a file, or writes to a pipe, outside the folders that
   * Partwise created for the run. The call is allowed because it destroys nothing. It is recorded
   * because running the driver again would repeat it.
   */
  void noteAppend(Path path) throws IOException {
    Path real = path.toRealPath();
    if (!owned.isOwn(real) && !path.startsWith("/dev") && !services.isCalling()) {
      owned.noteChange(real, OwnedPaths.Change.CHANGED);
    }
  }

  /**
   * Records that a JDK call is about to create a file. The driver may then change or delete that
   * file.
   */
  void noteCreation(Path path) throws IOException {
    if (Files.notExists(path, LinkOption.NOFOLLOW_LINKS)
        && owned.adopt(path)
        && !OwnedPaths.isLogFolder(path)
        && !services.isCalling()) {
      owned.noteChange(OwnedPaths.real(path), OwnedPaths.Change.CREATED);
    }
  }

  private void refuse(Path path, Route route) throws IOException {
    if (run.request().permissions().foreignChanges()) {
      owned.noteChange(path, OwnedPaths.Change.CHANGED);
      return;
    }
    run.observations().add(fault(path.toString()));
    String refusal = "Refused to change " + path + ", which this job did not create";
    if (route == Route.JDK) {
      // Throw an unchecked exception, because not every JDK file method declares IOException.
      throw new SecurityException(refusal);
    }
    throw new IOException(refusal);
  }

  private static ObservedFault fault(String path) {
    Finding finding =
        Finding.failure(
            Permissions.FOREIGN_DELETE,
            "The driver tried to delete, move or change "
                + path
                + ", which it did not create. The call was refused, and nothing there changed.",
            Detail.at(Stacks.callingUserFrame()),
            "Remove that call, or apply it to the output path from the arguments. Keep intermediate files under a relative path: each run starts in a folder of its own, with no output.");
    return new ObservedFault(finding, path).causing(Symptom.mentioning(path));
  }

  private boolean isBuilt(Path path) {
    // The driver may change files in Maven's build folder, except in an input folder that is
    // inside the build folder. An input folder elsewhere is not considered: with a glob, it
    // may be the whole project, including the build folder.
    return path.startsWith(buildFolder)
        && !(input != null && input.startsWith(buildFolder) && path.startsWith(input));
  }

  /**
   * Returns the data file that a {@code .crc} checksum file belongs to, or else the path itself.
   */
  private static Path dataFileOf(Path path) {
    Matcher checksum = CHECKSUM.matcher(String.valueOf(path.getFileName()));
    return checksum.matches() ? path.resolveSibling(checksum.group(1)) : path;
  }

  private static Path canonical(Path path) throws IOException {
    return path.toFile().getCanonicalFile().toPath();
  }
}
