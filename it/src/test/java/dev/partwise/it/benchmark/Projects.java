package dev.partwise.it.benchmark;

import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Creates the projects that the benchmark builds. */
public final class Projects {
  static final int SAMPLE_LINES = 20;

  private Projects() {}

  static Project plain(String name) throws IOException {
    Project project = Project.copyOf("benchmark", "benchmark-" + name);
    project.edit("pom.xml", "</profiles>", project.read("../benchmark-exec.xml") + "</profiles>");
    return project;
  }

  static Project generated(String name) throws IOException {
    Project project =
        Project.generated(
            "benchmark-" + name,
            "-Djobs=" + Job.ALL.stream().map(Job::id).collect(Collectors.joining(",")));
    project.edit("pom.xml", "<hadoop.rehearse>true", "<hadoop.rehearse>false");
    String profiles = "<profiles>" + project.read("../../benchmark-exec.xml") + "</profiles>";
    project.edit("pom.xml", "</project>", profiles + "</project>");
    return project;
  }

  /** Gives each plain job a sample, with stock Hadoop's output as the expected output. */
  static Map<Job, Records> addSamples(Project plain) throws IOException, InterruptedException {
    Path samples = plain.path("src/test/hadoop");
    Map<Job, Records> outputs = writeInputs(plain);
    Sides.exec("samples", plain, "java", outputs, "verify").run();
    for (Job job : Job.ALL) {
      copy(plain.path("target/exec/" + job.id()), samples.resolve(job.id() + "/expected"));
    }
    return outputs;
  }

  /** Declares each job again as {@code <id>-2} and so on, each with a copy of the sample. */
  static void multiplyJobs(Project plain, int times) throws IOException {
    String pom = plain.read("pom.xml");
    String jobs = pom.substring(pom.indexOf("<jobs>") + "<jobs>".length(), pom.indexOf("</jobs>"));
    for (int number = 2; number <= times; number++) {
      String copies = jobs;
      for (Job job : Job.ALL) {
        String id = job.id() + "-" + number;
        copies = copies.replace(job.id() + ">", id + ">");
        copy(plain.path("src/test/hadoop/" + job.id()), plain.path("src/test/hadoop/" + id));
      }
      plain.edit("pom.xml", "</jobs>", copies + "</jobs>");
    }
  }

  static void copy(Path from, Path to) throws IOException {
    for (String file : Records.dataFiles(from)) {
      Files.createDirectories(to.resolve(file).getParent());
      Files.copy(from.resolve(file), to.resolve(file));
    }
  }

  static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> tree = Files.walk(folder)) {
        for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  /** Gives each plain job a small input; returns the records that it must write. */
  public static Map<Job, Records> writeInputs(Project plain) throws IOException {
    Map<Job, Records> outputs = new EnumMap<>(Job.class);
    for (Job job : Job.ALL) {
      outputs.put(
          job, Data.write(job, SAMPLE_LINES, Data.Variety.USUAL, plain.path("src/test/hadoop")));
    }
    return outputs;
  }
}
