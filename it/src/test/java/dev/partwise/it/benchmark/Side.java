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

/** One way of doing some work, and the runs of it so far. */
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

  /** Counts only the time that this side takes beyond a build that does all but the work. */
  Side less(Side idleBuild) {
    idle = idleBuild;
    return this;
  }

  /** Has every run start with this folder absent, and leave these records in it. */
  Side writing(Path output, Records records) {
    outputs.put(output, records);
    return without(output);
  }

  /** Has every run start with this folder absent. */
  Side without(Path folder) {
    leftovers.add(folder);
    return this;
  }

  /** Has this done before every run, outside its time. */
  Side after(Step step) {
    preparation = step;
    return this;
  }

  /** Has this check made after every run, outside its time. */
  Side confirming(Step check) {
    confirmation = check;
    return this;
  }

  Side failingWith(String message) {
    failure = message;
    return this;
  }

  /** Sets the hard limit too, which a JVM would otherwise raise its own to. */
  Side withOpenFiles(int limit) {
    command
        .command()
        .addAll(0, List.of("sh", "-c", "ulimit -n " + limit + " && exec \"$@\"", "sh"));
    return this;
  }

  /** Runs it once, confirms its records, and returns the figures without keeping them. */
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

  /** The second build is the one that completes the plugin's cache. */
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
