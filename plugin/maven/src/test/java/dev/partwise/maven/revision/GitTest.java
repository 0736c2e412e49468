package dev.partwise.maven.revision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.job.ConfigurationException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GitTest {
  private Path tree;
  private Path copy;
  private Git git;

  @BeforeEach
  void commit(@TempDir Path root) throws Exception {
    tree = Files.createDirectories(root.toRealPath().resolve("tree"));
    copy = root.resolve("copy");
    git = new Git(Files.createDirectory(tree.resolve("module")), root.resolve("scratch"));
    write("module/a.txt", "first");
    write("left-out.txt", "first");
    write(".gitattributes", "left-out.txt export-ignore");
    write(".gitignore", "*.log");
    run("init", "--quiet");
    run("add", "--all");
    run(
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
        "commit",
        "--quiet",
        "--message=test");
  }

  @Test
  void aCommitIsCheckedOutWholeAndTheRepositoryStaysAsItIs() throws Exception {
    write("module/a.txt", "second");
    run("add", "--all");
    byte[] index = Files.readAllBytes(tree.resolve(".git/index"));

    git.atTheTop().checkOut(git.commitOf("HEAD"), copy);

    assertThat(copy.resolve("module/a.txt")).hasContent("first");
    assertThat(copy.resolve("left-out.txt")).exists();
    assertThat(tree.resolve("module/a.txt")).hasContent("second");
    assertThat(tree.resolve(".git/index")).hasBinaryContent(index);
  }

  @Test
  void theWorkingFilesAreThoseThatACommitOfEverythingWouldHave() throws IOException {
    write("new file.txt", "");
    write("build.log", "");
    Files.delete(tree.resolve("left-out.txt"));

    assertThat(git.atTheTop().workingFiles())
        .map(file -> tree.relativize(file).toString())
        .containsOnly(".gitattributes", ".gitignore", "module/a.txt", "new file.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"nowhere", "HEAD~1", "--all", "HEAD:module"})
  void whatIsNoCommitIsRefused(String revision) {
    assertThat(git.knows(revision)).isFalse();
    assertThatThrownBy(() -> git.commitOf(revision))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContaining("git knows no revision " + revision);
  }

  @Test
  void theCurrentCommitIsShownWithUncommittedChanges() throws IOException {
    String id = git.commitOf("HEAD").substring(0, 10);
    assertThat(CurrentCommit.describe(git.folder())).contains(id);

    write("module/a.txt", "second");
    assertThat(CurrentCommit.describe(git.folder())).contains(id + " with uncommitted changes");

    Files.delete(tree.resolve(".git/HEAD"));
    assertThat(CurrentCommit.describe(git.folder())).isEmpty();
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(tree.resolve(name), text);
  }

  private void run(String... arguments) throws Exception {
    ProcessBuilder command =
        new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
            .directory(tree.toFile());
    command.environment().keySet().removeAll(Git.REPOSITORY_VARIABLES);
    assertThat(command.start().waitFor()).isZero();
  }
}
