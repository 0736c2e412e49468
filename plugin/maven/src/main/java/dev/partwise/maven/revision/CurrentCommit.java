package dev.partwise.maven.revision;

import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the git commit that a project is at, for the report page. */
public final class CurrentCommit {
  private static final Pattern COMMIT = Pattern.compile("(?m)^# branch\\.oid (\\p{XDigit}{10})");

  private CurrentCommit() {}

  /**
   * Returns the short id of the current commit, followed by "with uncommitted changes" if the
   * folder has any. Returns empty if the folder is not in a repository, if there is no commit yet,
   * or if git cannot be run.
   */
  public static Optional<String> describe(Path folder) throws IOException {
    if (Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
        .noneMatch(each -> Files.exists(each.resolve(".git")))) {
      return Optional.empty();
    }
    Path scratch = Files.createTempDirectory("partwise-git");
    try {
      String status = new Git(folder, scratch).status();
      boolean changed = status.lines().anyMatch(line -> !line.startsWith("#"));
      return COMMIT
          .matcher(status)
          .results()
          .findFirst()
          .map(id -> id.group(1) + (changed ? " with uncommitted changes" : ""));
    } catch (InterruptedIOException e) {
      throw e;
    } catch (IOException e) {
      // The commit is only a label on the page, so a missing or failing git must not fail the
      // build.
      return Optional.empty();
    } finally {
      Folders.delete(scratch);
    }
  }
}
