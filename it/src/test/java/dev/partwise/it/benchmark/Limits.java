package dev.partwise.it.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The generated jobs on very large input, with a heap of 256 MB and 1,024 open files. */
final class Limits {
  private static final String SMALL_HEAP = "-DargLine=-Xmx256m";
  private static final int OPEN_FILES = 1024;
  private static final int TENFOLD_LINES = 10 * LargeJobs.LINES;

  private final Project project;
  private final Path data;

  Limits(String name) throws IOException, InterruptedException {
    project = Projects.generated(name);
    data = project.path("data");
    // Compiles the project, and fills the plugin's cache.
    Sides.maven("samples", project, "hadoop:run", SMALL_HEAP).fillCache();
  }

  void tenfold() throws IOException, InterruptedException {
    for (Job job : Job.chosen()) {
      Side idle = idle();
      Side once = side("3 million lines", job, LargeJobs.LINES, Data.Variety.USUAL).less(idle);
      Side tenfold = side("30 million lines", job, TENFOLD_LINES, Data.Variety.USUAL).less(idle);
      race(job, List.of(idle, once, tenfold));
      Race.atMost("30 million lines / 3 million", tenfold.seconds() / once.seconds(), 12);
    }
  }

  void extremes() throws IOException, InterruptedException {
    Map<Job, String> manyFiles =
        Map.of(Job.SITES_BY_DOMAIN, "5,000 domains", Job.PATENTS_BY_COUNTRY, "676 countries");
    for (Job job : Job.chosen()) {
      Side idle = idle();
      List<Side> sides = new ArrayList<>(List.of(idle, longLine(job).less(idle)));
      if (manyFiles.containsKey(job)) {
        String name = "30 million lines, " + manyFiles.get(job);
        sides.add(side(name, job, TENFOLD_LINES, Data.Variety.EXTREME).less(idle));
      }
      race(job, sides);
    }
  }

  private void race(Job job, List<Side> sides) throws IOException, InterruptedException {
    Race.run(job.id() + " at -Xmx256m and 1,024 open files", 1, sides);
    Projects.delete(data);
    Projects.delete(Sides.output(project, job.id()));
  }

  /**
   * Returns the build without jobs whose time is subtracted from the others. It gets two extra
   * runs, because one slow start would make every other figure look too good.
   */
  private Side idle() throws IOException, InterruptedException {
    Side idle = Sides.maven("mvn test-compile, taken off the rest", project, "test-compile");
    idle.measure();
    idle.measure();
    return idle;
  }

  private Side side(String name, Job job, int lines, Data.Variety variety) throws IOException {
    Path root = data.resolve(String.valueOf(lines));
    return limited(name, job, root)
        .writing(Sides.output(project, job.id()), Data.write(job, lines, variety, root));
  }

  private Side longLine(Job job) throws IOException {
    Path root = data.resolve("long-line");
    Files.createDirectories(job.inputFile(root).getParent());
    byte[] megabyte = "x".repeat(1 << 20).getBytes(UTF_8);
    try (OutputStream line = Files.newOutputStream(job.inputFile(root))) {
      for (int i = 0; i < 1024; i++) {
        line.write(megabyte);
      }
    }
    return limited("refusing a line of 1 GB", job, root).failingWith("the limit of 16 MiB");
  }

  private Side limited(String name, Job job, Path root) {
    return Sides.generated(name, project, job, root, SMALL_HEAP).withOpenFiles(OPEN_FILES);
  }
}
