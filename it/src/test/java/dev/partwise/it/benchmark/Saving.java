package dev.partwise.it.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Project;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The time from saving a source file of the generated project to one job's verdict. */
final class Saving {
  private static final Job JOB = Job.MAX_TEMPERATURE;
  private static final String SOURCE = "src/main/java/com/acme/temperatures/MaxReducer.java";
  private static final int SAVES = 200;

  /** The saves after these find a compiler that is warmer than in most sessions. */
  private static final int FIRST_SAVES = 6;

  private final Project project = Projects.generated("watch");
  private final String source = project.read(SOURCE);
  private final Path output = Sides.output(project, JOB.id());
  private final Path data = project.path("data");
  private final Records records;
  private int saves;

  private Saving() throws IOException {

    records = Data.write(JOB, Projects.SAMPLE_LINES, Data.Variety.USUAL, data);
  }

  static void compare() throws IOException, InterruptedException {
    new Saving().race();
  }

  private void race() throws IOException, InterruptedException {
    Side run =
        Sides.generated("hadoop:run, the whole build", project, JOB, data)
            .writing(output, records)
            .after(this::save);
    run.fillCache();
    Race.run("From saving a source file to one verdict", 5, List.of(run));

    ProcessBuilder command =
        project.command(
            "hadoop:watch", "-Dhadoop.job=" + JOB.id(), "-Dhadoop.input=" + JOB.inputFile(data));
    command.environment().remove("MAVEN_OPTS");
    Process watch = command.redirectErrorStream(true).start();
    try (BufferedReader console = watch.inputReader(ISO_8859_1)) {
      awaitVerdict(console);
      double[] seconds = new double[SAVES];
      double[] memory = new double[SAVES];
      for (int i = 0; i < SAVES; i++) {
        Projects.delete(output);
        // Nobody saves again in the instant of a verdict.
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
      Race.note("hadoop:watch, median seconds of all 200", median(seconds, 0, SAVES));
      Race.atLeast("hadoop:run / hadoop:watch, first six", run.seconds() / first, 7);
      Race.note("MB of Maven and its worker, saves 51 to 100", median(memory, 50, 100));
      Race.note("MB of Maven and its worker, saves 151 to 200", median(memory, 150, SAVES));
      Race.atMost(
          "the later memory / the earlier",
          median(memory, 150, SAVES) / median(memory, 50, 100),
          1.1);
    } finally {
      watch.destroy();
      watch.waitFor();
    }
  }

  private void save() throws IOException {
    project.write(SOURCE, source + "// " + ++saves + "\n");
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
