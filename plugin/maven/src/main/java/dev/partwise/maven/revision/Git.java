package dev.partwise.maven.revision;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.job.ConfigurationException;
import dev.partwise.run.Child;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Reads a git repository without changing it.
 *
 * @param folder any folder of the repository's working tree
 * @param scratch a folder for git's output, and for the temporary index that is used to check out a
 *     commit
 */
record Git(Path folder, Path scratch) {
  /**
   * Environment variables that git sets for its hooks. They are removed for child processes,
   * because they are valid only in the folder where git started the hook.
   */
  static final Set<String> REPOSITORY_VARIABLES =
      Set.of("GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX");

  private static final String SUBMODULE = "160000 commit ";

  private record Answer(int status, String text, String errors) {}

  boolean knows(String revision) {
    try {
      commitOf(revision);
      return true;
    } catch (IOException | ConfigurationException e) {
      return false;
    }
  }

  String commitOf(String revision) throws IOException {
    Answer inside = run(false, "rev-parse", "--git-dir");
    if (inside.status() != 0) {
      throw new ConfigurationException(
          "hadoop.against is not a file or folder, and git cannot look for the revision "
              + revision
              + ": "
              + inside.errors());
    }
    Answer commit = run(false, "rev-parse", "--quiet", "--verify", revision + "^{commit}");
    if (revision.startsWith("-") || commit.status() != 0) {
      throw new ConfigurationException(
          "hadoop.against is not a file or folder, and git knows no revision " + revision + ".");
    }
    return commit.text().strip();
  }

  /** Returns the same repository, with the top of its working tree as the folder. */
  Git atTheTop() throws IOException {
    return new Git(
        folder.resolve(require(false, "rev-parse", "--show-cdup").strip()).normalize(), scratch);
  }

  /**
   * Writes the files of a commit and of its submodules. Unlike {@code git archive}, this includes
   * files that are marked {@code export-ignore}.
   */
  void checkOut(String commit, Path copy) throws IOException {
    try {
      require(true, "read-tree", commit);
      require(true, "checkout-index", "--all", "--prefix=" + copy + "/");
    } finally {
      Files.deleteIfExists(scratch.resolve("index"));
    }
    for (String entry : require(false, "ls-tree", "-r", "-z", commit).split("\0", -1)) {
      int tab = entry.indexOf('\t');
      if (entry.startsWith(SUBMODULE)) {
        String name = entry.substring(tab + 1);
        Git submodule = new Git(folder.resolve(name), scratch);
        String pinned = entry.substring(SUBMODULE.length(), tab);
        if (submodule.isCheckedOut() && submodule.knows(pinned)) {
          submodule.checkOut(pinned, copy.resolve(name));
        } else if (submodule.isCheckedOut() || Files.notExists(submodule.folder)) {
          throw new ConfigurationException(
              "The revision needs the commit "
                  + pinned
                  + " of the submodule "
                  + name
                  + ", which is not on this machine.");
        }
      }
    }
  }

  /**
   * Returns all tracked files and all untracked files that git does not ignore, including those in
   * submodules.
   */
  List<Path> workingFiles() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String name :
        new TreeSet<>(
            List.of(
                require(false, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
                    .split("\0")))) {
      Path file = folder.resolve(name);
      if (Files.isRegularFile(file) || Files.isSymbolicLink(file)) {
        files.add(file);
      } else if (!name.isEmpty() && new Git(file, scratch).isCheckedOut()) {
        files.addAll(new Git(file, scratch).workingFiles());
      }
    }
    return files;
  }

  /**
   * Returns the current commit and the folder's changed files, in git's porcelain format, version
   * 2.
   */
  String status() throws IOException {
    return require(
        false,
        "--no-optional-locks",
        "status",
        "--porcelain=v2",
        "--branch",
        "--no-ahead-behind",
        "--",
        ".");
  }

  private boolean isCheckedOut() {
    return Files.exists(folder.resolve(".git"));
  }

  private String require(boolean ownIndex, String... arguments) throws IOException {
    Answer answer = run(ownIndex, arguments);
    if (answer.status() != 0) {
      throw new IOException("git " + arguments[0] + " failed: " + answer.errors());
    }
    return answer.text();
  }

  private Answer run(boolean ownIndex, String... arguments) throws IOException {
    Path output = Files.createDirectories(scratch).resolve("git.out");
    Path errors = scratch.resolve("git.log");
    List<String> command = new ArrayList<>(List.of("git"));
    for (String setting :
        List.of(
            "core.splitIndex=false",
            "core.sparseCheckout=false",
            "core.fsmonitor=false",
            "submodule.recurse=false",
            "core.hooksPath=" + scratch)) {
      command.addAll(List.of("-c", setting));
    }
    command.addAll(List.of(arguments));
    ProcessBuilder git =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile());
    git.environment().keySet().removeAll(REPOSITORY_VARIABLES);
    if (ownIndex) {
      git.environment().put("GIT_INDEX_FILE", scratch.resolve("index").toString());
    }
    int status;
    try {
      status = Child.runToItsEnd(git);
    } catch (InterruptedIOException e) {
      throw e;
    } catch (IOException e) {
      throw new IOException(
          "Comparing with a revision requires git, which is not on the PATH. Install it, or name a jar or a folder in hadoop.against.",
          e);
    }
    return new Answer(
        status,
        new String(Files.readAllBytes(output), UTF_8),
        new String(Files.readAllBytes(errors), UTF_8).strip());
  }
}
