package dev.partwise.it.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Project;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Measures the time from saving a source file of the generated project until a job's result
 * appears.
 */
final class Saving {
  private static final Job JOB = Job.MAX_TEMPERATURE;
  private static final int MANY_SAVES = 200;

  /**
   * The number of saves that count as typical. After them, the compiler's JVM is warmer than in
   * most editing sessions.
   */
  private static final int FIRST_SAVES = 6;

  private final Project project;
  private final String profile;
  private final String source;
  private final Path output;
  private final Path data;
  private final Records records;
  private int saves;

  private Saving(Project project, String profile) throws IOException {
    this.project = project;
    this.profile = profile;
    this.source = project.read(JOB.sourceFile());
    this.output = Sides.output(project, JOB.id());
    this.data = project.path("data");
    this.records = Data.write(JOB, Projects.SAMPLE_LINES, Data.Variety.USUAL, data);
  }

  static void compare() throws IOException, InterruptedException {
    new Saving(Projects.generated("watch"), "-P!exec").race("a generated job", MANY_SAVES, 7);
  }

  static void compareWithALibrary() throws IOException, InterruptedException {
    Project plain = Library.COMMONS_MATH.addTo(Projects.plain("watch-library"));
    Projects.writeInputs(plain);
    new Saving(plain, "-Ppartwise").race("a job with a JVM of its own", FIRST_SAVES, 5);
  }

  private void race(String title, int count, double target)
      throws IOException, InterruptedException {
    Side run =
        Sides.generated("hadoop:run, the whole build", project, JOB, data, profile)
            .writing(output, records)
            .after(this::save);
    run.fillCache();
    Race.run("From saving a source file to the verdict on " + title, 5, List.of(run));

    ProcessBuilder command =
        project.command(
            "hadoop:watch",
            profile,
            "-Dhadoop.job=" + JOB.id(),
            "-Dhadoop.input=" + JOB.inputFile(data));
    command.environment().remove("MAVEN_OPTS");
    Process watch = command.redirectErrorStream(true).start();
    try (BufferedReader console = watch.inputReader(ISO_8859_1)) {
      awaitVerdict(console);
      double[] seconds = new double[count];
      double[] memory = new double[count];
      for (int i = 0; i < count; i++) {
        Projects.delete(output);
        // Pause, because a real user does not save again the instant a result appears.
        Thread.sleep(i < FIRST_SAVES ? 2_000 : 200);
        memory[i] = Run.memoryNow(watch.toHandle());
        long start = System.nanoTime();
        save();
        awaitVerdict(console);
        seconds[i] = (System.nanoTime() - start) / 1e9;
        assertThat(Records.in(output).byFile()).isEqualTo(records.byFile());
      }
      double first = median(seconds, 0, FIRST_SAVES);
      Race.note("hadoop:watch, seconds for the first save", seconds[0]);
      Race.note("hadoop:watch, median seconds of the first six", first);
      Race.atLeast("hadoop:run / hadoop:watch, first six", run.seconds() / first, target);
      if (count == MANY_SAVES) {
        noteLongSession(seconds, memory);
      }
    } finally {
      watch.destroy();
      watch.waitFor();
    }
  }

  private static void noteLongSession(double[] seconds, double[] memory) {
    Race.note("hadoop:watch, median seconds of all 200", median(seconds, 0, MANY_SAVES));
    Race.note("MB of Maven and its worker, saves 51 to 100", median(memory, 50, 100));
    Race.note("MB of Maven and its worker, saves 151 to 200", median(memory, 150, MANY_SAVES));
    Race.atMost(
        "the later memory / the earlier",
        median(memory, 150, MANY_SAVES) / median(memory, 50, 100),
        1.1);
  }

  private void save() throws IOException {
    project.write(JOB.sourceFile(), source + "// " + ++saves + "\n");
  }

  private static void awaitVerdict(BufferedReader console) {
    List<String> round =
        console.lines().takeWhile(line -> !line.contains("Watching for changes")).toList();
    assertThat(round).anyMatch(line -> line.endsWith("1 job: 1 passed"));
  }

  private static double median(double[] figures, int from, int to) {
    return Side.median(Arrays.stream(figures, from, to));
  }
}
