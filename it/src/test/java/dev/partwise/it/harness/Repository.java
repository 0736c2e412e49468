package dev.partwise.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A git repository that a test creates in a folder. */
public record Repository(Path folder) {
  public void commit() throws IOException, InterruptedException {
    git("init", "--quiet");
    git("add", "--all");
    git(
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

  /** Runs git in the repository and returns its output. */
  public String git(String... arguments) throws IOException, InterruptedException {
    Process git =
        new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String printed = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(git.waitFor()).as(printed).isZero();
    return printed;
  }

  /**
   * Creates a project for a repository: a parent POM with the project {@code orders} as its module.
   */
  public static Project withOrders(String name) throws IOException {
    Project root = Project.empty(name);
    Project.copyOf("common", name + "/common");
    Project.copyOf("orders", name + "/orders");
    root.write(
        "pom.xml",
        root.read("../pom.xml")
            .replace("</packaging>", "</packaging><modules><module>orders</module></modules>"));
    root.write(".gitignore", "target\ndata\n*.log\n");
    return root;
  }
}
