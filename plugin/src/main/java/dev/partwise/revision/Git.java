package dev.partwise.revision;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.fork.Child;
import dev.partwise.model.ConfigurationException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a repository, and changes nothing in it.
 *
 * @param scratch holds what git prints, and the index with which it checks a commit out
 */
record Git(Path module, Path scratch) {
  private record Answer(int status, String text) {}

  boolean knows(String revision) {
    try {
      commitOf(revision);
      return true;
    } catch (IOException | ConfigurationException e) {
      return false;
    }
  }

  String commitOf(String revision) throws IOException {
    Answer inside = run(module, "rev-parse", "--git-dir");
    if (inside.status() != 0) {
      throw new ConfigurationException(
          "hadoop.against is no file or folder, and git cannot look for the revision "
              + revision
              + ": "
              + inside.text());
    }
    Answer commit = run(module, "rev-parse", "--quiet", "--verify", revision + "^{commit}");
    if (revision.startsWith("-") || commit.status() != 0) {
      throw new ConfigurationException(
          "hadoop.against is no file or folder, and git knows no revision " + revision + ".");
    }
    // A warning may come first.
    return commit.text().substring(commit.text().lastIndexOf('\n') + 1);
  }

  /** Returns the module's folder, relative to the top of the repository. */
  String prefix() throws IOException {
    return require(module, "rev-parse", "--show-prefix");
  }

  /** Unlike {@code git archive}, this leaves out no file that is marked {@code export-ignore}. */
  void checkOut(String commit, Path folder) throws IOException {
    Path top = Path.of(require(module, "rev-parse", "--show-toplevel"));
    try {
      require(top, "read-tree", commit);
      require(top, "checkout-index", "--all", "--prefix=" + folder + "/");
    } finally {
      Files.deleteIfExists(scratch.resolve("index"));
    }
  }

  private String require(Path folder, String... arguments) throws IOException {
    Answer answer = run(folder, arguments);
    if (answer.status() != 0) {
      throw new IOException("git " + arguments[0] + " failed: " + answer.text());
    }
    return answer.text();
  }

  private Answer run(Path folder, String... arguments) throws IOException {
    Path output = Files.createDirectories(scratch).resolve("git.log");
    List<String> command = new ArrayList<>(List.of("git"));
    for (String setting :
        List.of(
            "core.splitIndex=false",
            "core.sparseCheckout=false",
            "core.fsmonitor=false",
            "core.hooksPath=" + scratch)) {
      command.addAll(List.of("-c", setting));
    }
    command.addAll(List.of(arguments));
    ProcessBuilder git =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    git.environment().put("GIT_INDEX_FILE", scratch.resolve("index").toString());
    int status;
    try {
      status = Child.runToItsEnd(git);
    } catch (InterruptedIOException e) {
      throw e;
    } catch (IOException e) {
      throw new IOException(
          "Comparing with a revision takes git, which is not on the PATH. Install it, or name a jar or a folder in hadoop.against.",
          e);
    }
    return new Answer(status, new String(Files.readAllBytes(output), UTF_8).strip());
  }
}
