package dev.partwise.it.benchmark;

import dev.partwise.it.harness.Project;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** The commands that the benchmark compares. */
final class Sides {
  /**
   * Shortens Hadoop's poll intervals, as an expert would. By default Hadoop checks only once a
   * second whether a job is done.
   */
  static final String SHORT_POLLS =
      "-Doptions=-Dmapreduce.client.progressmonitor.pollinterval=5"
          + " -Dmapreduce.client.completion.pollinterval=5";

  private Sides() {}

  /** Maven as a user starts it, without the JVM options that speed up the tests' builds. */
  static Side maven(String name, Project project, String... arguments) {
    ProcessBuilder command = project.command(arguments);
    command.environment().remove("MAVEN_OPTS");
    return new Side(name, command);
  }

  /** Runs jobs with {@code exec:exec} or {@code exec:java}, after any phases in the arguments. */
  static Side exec(
      String name, Project project, String goal, Map<Job, Records> jobs, String... arguments) {
    Stream<String> goals =
        jobs.keySet().stream()
            .map(
                job ->
                    "org.codehaus.mojo:exec-maven-plugin:%s@%s-%s".formatted(goal, goal, job.id()));
    Side side = maven(name, project, join(arguments, Stream.concat(Stream.of("-Pexec"), goals)));
    jobs.forEach((job, records) -> side.writing(project.path("target/exec/" + job.id()), records));
    return side;
  }

  /** Builds the plain project with {@code hadoop:verify} bound. */
  static Side verify(String name, Project plain, Map<Job, Records> jobs, String... arguments) {
    Side side = maven(name, plain, join(arguments, Stream.of("verify", "-Ppartwise")));
    jobs.forEach((job, records) -> side.writing(output(plain, job.id()), records));
    return side;
  }

  /** Runs a generated job, with the rules of its POM, on the data below {@code root}. */
  static Side generated(String name, Project project, Job job, Path root, String... arguments) {
    Stream<String> run = Stream.of("hadoop:run", "-Dhadoop.job=" + job.id(), input(job, root));
    return maven(name, project, join(arguments, run));
  }

  /** Runs a plain driver through the plugin, with the checks that are always on. */
  static Side adhoc(String name, Project plain, Job job, Path root) {
    String driver = "-Dhadoop.mainClass=" + job.mainClass();
    return maven(name, plain, "hadoop:run", "-Ppartwise", driver, input(job, root));
  }

  static Side awk(String program, Job job, Path root, Records records) {
    String script = "mkdir awk && cd awk && exec awk \"$@\"";
    ProcessBuilder command =
        new ProcessBuilder("sh", "-c", script, "sh", program, job.inputFile(root).toString());
    return new Side("awk", command.directory(root.toFile())).writing(root.resolve("awk"), records);
  }

  static Path output(Project project, String id) {
    return project.path("target/hadoop/" + id + "/output");
  }

  private static String input(Job job, Path root) {
    return "-Dhadoop.input=" + job.inputFile(root);
  }

  private static String[] join(String[] first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toArray(String[]::new);
  }
}
