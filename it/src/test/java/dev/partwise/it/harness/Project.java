package dev.partwise.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.config.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A Maven project that one test may build and edit. It is left in {@code target/builds} after the
 * test.
 */
public record Project(Path folder) {

  /** Copies a project of {@code src/projects} to a folder whose name no other test uses. */
  public static Project copyOf(String project, String name) throws IOException {
    Path from = Maven.BUILDS.resolve(project);
    Path to = Files.createDirectory(Maven.BUILDS.resolve(name));
    for (String file : Trees.names(from)) {
      if (!file.startsWith("target/")) {
        Files.createDirectories(to.resolve(file).getParent());
        Files.copy(from.resolve(file), to.resolve(file));
      }
    }
    return new Project(to);
  }

  /** Generates {@code com.acme:my-jobs} from the archetype, below a new folder of that name. */
  public static Project generated(String name, String... options) throws IOException {
    Project parent = empty(name);
    assertThat(parent.generate(options).expectSuccess().log()).doesNotContain("Don't override");
    return parent.module("my-jobs");
  }

  public static Project empty(String name) throws IOException {
    return new Project(Files.createDirectory(Maven.BUILDS.resolve(name)));
  }

  /** Returns a goal's fully qualified name, for a project that does not declare the plugin. */
  public static String goal(String name) {
    return "dev.partwise:hadoop-maven-plugin:" + Maven.property("version") + ":" + name;
  }

  public Project module(String name) {
    return new Project(folder.resolve(name));
  }

  public Build generate(String... options) throws IOException {
    Stream<String> archetype =
        Stream.of(
            Maven.property("generate"),
            "-DarchetypeCatalog=local",
            "-DarchetypeGroupId=dev.partwise",
            "-DarchetypeArtifactId=hadoop-job-archetype",
            "-DarchetypeVersion=" + Maven.property("version"),
            "-DgroupId=com.acme",
            "-DartifactId=my-jobs");
    return mvn(Stream.concat(archetype, Stream.of(options)).toArray(String[]::new));
  }

  /**
   * Runs Maven on this project, inside the test's JVM. Use {@link #command} for a build that needs
   * its own process.
   */
  public Build mvn(String... arguments) throws IOException {
    return Maven.embedded(folder, List.of(arguments));
  }

  /** Runs the first command in a build's output that starts with {@code mvn} and these words. */
  public Build paste(Build build, String start) throws IOException {
    Matcher command = Pattern.compile("mvn (" + Pattern.quote(start) + ".*)").matcher(build.log());
    assertThat(command.find()).as(build.log()).isTrue();
    return mvn(ShellWords.split(command.group(1), "the command").toArray(String[]::new));
  }

  /**
   * Returns a Maven command that the test can adjust, and then pass to {@link #run} or {@link
   * #start}.
   */
  public ProcessBuilder command(String... arguments) {
    return command(Path.of(Maven.property("mavenHome")), arguments);
  }

  public ProcessBuilder command(Path mavenHome, String... arguments) {
    return Maven.command(mavenHome, folder, List.of(arguments));
  }

  public Build run(ProcessBuilder command) throws IOException {
    try (RunningBuild build = start(command)) {
      return build.finish();
    }
  }

  public RunningBuild start(ProcessBuilder command) throws IOException {
    return new RunningBuild(command, folder);
  }

  public Path path(String file) {
    return folder.resolve(file);
  }

  public String read(String file) throws IOException {
    return Files.readString(path(file));
  }

  public Path write(String file, String text) throws IOException {
    Files.createDirectories(path(file).getParent());
    return Files.writeString(path(file), text);
  }

  /** Replaces text in a file, and fails the test if the file does not contain that text. */
  public void edit(String file, String text, String replacement) throws IOException {
    assertThat(read(file)).contains(text);
    write(file, read(file).replace(text, replacement));
  }

  /** Returns the files of a job's last output, by name. */
  public Map<String, String> output(String job) throws IOException {
    return Trees.read(path("target/hadoop/" + job + "/output"));
  }
}
