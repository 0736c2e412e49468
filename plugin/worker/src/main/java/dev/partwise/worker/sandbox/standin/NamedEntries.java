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

/** Gives a hard-coded path the entry of the sample that has its name. */
final class NamedEntries {
  /** The methods of Hadoop that look at a path for another reason than to read it. */
  private static final Pattern NOT_READING =
      Pattern.compile("(create|mkdirs|rename|delete|checkDest|ancestorsHave).*");

  private static final Pattern ASKING = Pattern.compile("exists|isDirectory|isFile");

  /** A path that stands for a file or a folder in the sample. */
  record Claim(WrittenPath from, Path to) {
    /** Whether this names the end of the other's path, whatever their file systems. */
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
   * Takes each path that Hadoop is about to look at. Asking whether a file exists is enough for a
   * claim, since many drivers skip a lookup file that does not. So a driver that goes on to write
   * there, without having read it, gives the entry up again.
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
      // A driver that only asks about a folder is most likely about to write it.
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

  /** Its files have names such as {@code part-r-00000}, which a sample may have as well. */
  synchronized void noteJobOutput(WrittenPath output) {
    jobOutputs.add(output.key());
    for (Path key : List.copyOf(claims.keySet())) {
      if (key.startsWith(output.key()) && !read.contains(key)) {
        giveUp(key);
      }
    }
  }

  /** The names that a driver finds by listing a real folder are not in its code. */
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
   * Whether it is an input, and another one, such as that of another year, has got the same entry.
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
