package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.OutputNames;
import dev.partwise.worker.driver.log.WorkingFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Redirects a hard-coded path to the file or folder of the same name in the job's test input. */
final class NamedEntries {
  /** The Hadoop methods that look at a path in order to write or delete it, not to read it. */
  private static final Pattern NOT_READING =
      Pattern.compile("(create|mkdirs|rename|delete|checkDest|ancestorsHave).*");

  private static final Pattern ASKING = Pattern.compile("exists|isDirectory|isFile");

  /** A hard-coded path, and the file or folder of the job's test input that it is redirected to. */
  record Claim(WrittenPath from, Path to) {
    /**
     * Whether this hard-coded path is a suffix of the hard-coded path in {@code other}. This path's
     * scheme and host are ignored.
     */
    boolean isEndOf(Claim other) {
      return ("/" + other.from.shown())
          .endsWith(from.shown().replaceFirst("^\\w+:(//[^/]*)?/*|^/*", "/"));
    }
  }

  private final StandIns standIns;
  private final GivenPaths given;
  private final SampleFiles sample;
  private final Map<Path, Claim> claims = new LinkedHashMap<>();
  private final Set<Path> read = new HashSet<>();
  private final Set<Path> written = new HashSet<>();
  private final Set<Path> jobInputs = new HashSet<>();
  private final Set<Path> jobOutputs = new HashSet<>();
  private final Set<Path> realFolders = new HashSet<>();

  NamedEntries(StandIns standIns, GivenPaths given, SampleFiles sample) {
    this.standIns = standIns;
    this.given = given;
    this.sample = sample;
  }

  /**
   * Called before Hadoop accesses a path. Redirects the path if the job's test input has a file or
   * folder of that name.
   *
   * <p>Even a check whether a file exists causes the redirection, because many drivers skip a
   * lookup file that does not exist. The redirection is undone if the driver then writes to the
   * path without having read it.
   */
  void lookAt(WrittenPath location) throws IOException {
    Path key = location.key();
    if (!sample.hasEntries() || standIns.isReserved(key) || OutputNames.isMarker(location.name())) {
      return;
    }
    synchronized (this) {
      if (claims.containsKey(key)) {
        if (!read.contains(key) && isInside(NOT_READING)) {
          giveUp(key);
        }
        return;
      }
      Path to = sample.namesake(key);
      // Do not redirect a path to a folder of the test input if the driver only checks whether
      // the path exists. The driver is then probably about to write its output there.
      if (to == null || !isOpenToAClaim(location) || (Files.isDirectory(to) && isInside(ASKING))) {
        return;
      }
      if (!isInside(NOT_READING)) {
        claims.put(key, new Claim(location, to));
        standIns.map(location, to);
      } else {
        written.add(key);
      }
    }
  }

  synchronized void noteRead(WrittenPath location) {
    claims.keySet().stream().filter(location.key()::startsWith).forEach(read::add);
  }

  /**
   * Records a job's output folder, so that its files are never redirected to files of the same name
   * in the test input. Names such as {@code part-r-00000} may occur in both.
   */
  synchronized void noteJobOutput(WrittenPath output) {
    jobOutputs.add(output.key());
    for (Path key : List.copyOf(claims.keySet())) {
      if (key.startsWith(output.key()) && !read.contains(key)) {
        giveUp(key);
      }
    }
  }

  /**
   * Records that the driver lists a real folder. The files that it finds there are not hard-coded,
   * so they are not redirected.
   */
  synchronized void noteListing(WrittenPath folder) {
    if (!standIns.isServed(folder) && !standIns.isSupplied(folder.key())) {
      realFolders.add(folder.key());
    }
  }

  synchronized boolean isInAJobOutput(Path key) {
    return jobOutputs.stream().anyMatch(key::startsWith);
  }

  synchronized List<Claim> claims() {
    return List.copyOf(claims.values());
  }

  synchronized void noteJobInput(WrittenPath input) {
    noteRead(input);
    jobInputs.add(input.key());
  }

  /**
   * Whether a redirection is ambiguous: two different job inputs, such as {@code 2023/sales} and
   * {@code 2024/sales}, were both redirected to the same file or folder of the test input.
   */
  synchronized boolean isContested(Claim claim) {
    return jobInputs.contains(claim.from().key())
        && claims.values().stream()
            .anyMatch(
                other ->
                    other.to().equals(claim.to())
                        && jobInputs.contains(other.from().key())
                        && !other.isEndOf(claim)
                        && !claim.isEndOf(other));
  }

  synchronized boolean wasRead(Claim claim) {
    return read.contains(claim.from().key());
  }

  private void giveUp(Path key) {
    claims.remove(key);
    standIns.unmap(key);
    written.add(key);
  }

  private boolean isOpenToAClaim(WrittenPath location) throws IOException {
    Path key = location.key();
    if (written.contains(key)
        || isInAJobOutput(key)
        || standIns.mappingOf(key) != null
        || standIns.isDeclared(location)
        || !standIns.isMissing(standIns.placeOf(key))) {
      return false;
    }
    if (standIns.isServed(location) || key.startsWith(WorkingFolder.PATH)) {
      return true;
    }
    return Files.exists(key, LinkOption.NOFOLLOW_LINKS)
        ? realFolders.stream().noneMatch(key::startsWith) && given.isOnlyInCode(key)
        : !given.isInProjectOrTemporary(key) || given.isOnlyInCode(key);
  }

  private static boolean isInside(Pattern methods) {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .filter(
                        frame ->
                            frame
                                .getClassName()
                                .matches(
                                    "org\\.apache\\.hadoop\\.(fs|.*filecache)\\..*|.*\\.HdfsStandIn"))
                    .anyMatch(frame -> methods.matcher(frame.getMethodName()).matches()));
  }
}
