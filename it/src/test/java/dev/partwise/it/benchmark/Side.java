package dev.partwise.it.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** One competitor in a benchmark: a command, and its measured runs so far. */
final class Side {
  interface Step {
    void run() throws IOException;
  }

  private final String name;
  private final ProcessBuilder command;
  private final Map<Path, Records> outputs = new LinkedHashMap<>();
  private final List<Path> leftovers = new ArrayList<>();
  private final List<Run> runs = new ArrayList<>();
  private @Nullable Side idle;
  private @Nullable String failure;
  private Step preparation = () -> {};
  private Step confirmation = () -> {};

  Side(String name, ProcessBuilder command) {
    this.name = name;
    this.command = command;
  }

  /** Subtracts the time of a build that does everything except the measured work. */
  Side less(Side idleBuild) {
    idle = idleBuild;
    return this;
  }

  /** Deletes this folder before every run, and checks afterwards that it contains these records. */
  Side writing(Path output, Records records) {
    outputs.put(output, records);
    return without(output);
  }

  /** Deletes this folder before every run. */
  Side without(Path folder) {
    leftovers.add(folder);
    return this;
  }

  /** Runs this step before every run, without timing it. */
  Side after(Step step) {
    preparation = step;
    return this;
  }

  /** Runs this check after every run, without timing it. */
  Side confirming(Step check) {
    confirmation = check;
    return this;
  }

  Side failingWith(String message) {
    failure = message;
    return this;
  }

  /**
   * Limits the number of open files. Sets the hard limit too, because a JVM raises its soft limit
   * to the hard limit.
   */
  Side withOpenFiles(int limit) {
    command
        .command()
        .addAll(0, List.of("sh", "-c", "ulimit -n " + limit + " && exec \"$@\"", "sh"));
    return this;
  }

  /** Runs the command once, checks its output, and returns the figures without storing them. */
  Run run() throws IOException, InterruptedException {
    for (Path folder : leftovers) {
      Projects.delete(folder);
    }
    preparation.run();
    Path log = command.directory().toPath().resolve(name.replaceAll("\\W+", "-") + ".log");
    Run run = Run.of(command, log);
    String printed = Files.readString(log, ISO_8859_1);
    assertThat(run.status() == 0).as("%s passes:%n%s", name, printed).isEqualTo(failure == null);
    if (failure != null) {
      assertThat(printed).contains(failure);
    }
    for (Map.Entry<Path, Records> output : outputs.entrySet()) {
      assertThat(Records.in(output.getKey()).byFile())
          .as("The records of %s in %s", name, output.getKey())
          .isEqualTo(output.getValue().byFile());
    }
    confirmation.run();
    return run;
  }

  /** Runs the command twice, because the plugin's cache is complete only after the second build. */
  void fillCache() throws IOException, InterruptedException {
    run();
    run();
  }

  void measure() throws IOException, InterruptedException {
    runs.add(run());
  }

  double seconds() {
    return median(Run::seconds) - idleSeconds();
  }

  double childMemory() {
    return median(Run::childMemory);
  }

  String row() {
    DoubleSummaryStatistics all = runs.stream().mapToDouble(Run::seconds).summaryStatistics();
    return String.format(
        Locale.ROOT,
        "%-44s %8.2f %7.2f..%-7.2f %7.0f %9.0f",
        name,
        seconds(),
        all.getMin() - idleSeconds(),
        all.getMax() - idleSeconds(),
        median(Run::ownMemory),
        childMemory());
  }

  private double idleSeconds() {
    return idle == null ? 0 : idle.seconds();
  }

  private double median(ToDoubleFunction<Run> figure) {
    return median(runs.stream().mapToDouble(figure));
  }

  static double median(DoubleStream figures) {
    double[] sorted = figures.sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
