package dev.partwise.it.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.benchmark.Projects;
import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.JobsPom;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that drivers get the same result on stock Hadoop and through the plugin. Each runs through
 * the plugin alone, and after other jobs in a shuffled order, with and without the speed hooks.
 * {@code -Pdifferential} runs every driver, and {@code -Dit.seed} changes the order.
 */
class DifferentialIT {

  /**
   * The findings that mean that a driver or a job failed. Stock Hadoop has no equivalent of the
   * other findings.
   */
  private static final Set<String> FAILURES =
      Set.of(
          "job-failed",
          "driver-failed",
          "timeout",
          "illegal-partition",
          "foreign-delete",
          "remote-path");

  /**
   * Findings that replace {@code job-failed} when they caused the failure, but that a successful
   * job can also raise.
   */
  private static final Set<String> CAUSES =
      Set.of("writable-mismatch", "wrong-input-format", "not-overridden");

  private static final Duration LIMIT = Duration.ofSeconds(30);

  @TempDir private static Path temp;

  @Test
  @Tag("slow")
  void aTellingFewAgree() throws Exception {
    compare("stock", false, "fails-closing-early|changes-the-jvm|shows-the-jvm|large-input");
  }

  @Tag("differential")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "stock",
        "wild",
        "options",
        "snapshots",
        "released",
        "odd-settings",
        "guards",
        "survival",
        "cluster",
        "benchmark",
        "faults",
        "records",
        "rehearse"
      })
  void allDriversAgree(String project) throws Exception {
    compare(project, false, ".*");
  }

  @Tag("differential")
  @ParameterizedTest
  @ValueSource(strings = {"faults", "records", "rehearse"})
  void theirSoundTwinsAgree(String project) throws Exception {
    compare(project, true, ".*");
  }

  private static Project compare(String source, boolean twins, String chosen) throws Exception {
    Project project =
        Project.copyOf(
            source,
            "differential-"
                + source
                + (twins ? "-twins" : "")
                + (chosen.equals(".*") ? "" : "-few"));
    prepare(source, project);
    JobsPom pom = new JobsPom(project);
    List<String> ids =
        new ArrayList<>(
            pom.read().stream()
                .map(JobsPom.Job::id)
                .filter(id -> id.matches(chosen) && !Exceptions.isLeftOut(source, id))
                .toList());
    assertThat(ids).isNotEmpty();
    pom.keep(ids, Map.of("sound", String.valueOf(twins)));

    Map<String, Map<String, Result>> ways = new LinkedHashMap<>();
    ways.put(
        "alone",
        throughThePlugin(
            project,
            ids,
            "-DreuseForks=false",
            "dependency:build-classpath",
            "-Dmdep.outputFile=libraries.txt"));
    Map<String, Result> stock = onStockHadoop(source, project, pom.read());
    Collections.shuffle(ids, new Random(Long.getLong("it.seed", 1)));
    pom.keep(ids, Map.of());
    ways.put(
        "without the speed hooks", throughThePlugin(project, ids, "-Dpartwise.speedHooks=false"));
    ways.put("after other jobs", throughThePlugin(project, ids, "-DargLine=-XX:MaxRAM=12g"));

    SoftAssertions softly = new SoftAssertions();
    ways.forEach(
        (way, results) ->
            results.forEach(
                (id, result) -> {
                  UnaryOperator<Result> view =
                      Exceptions.hasOtherRecords(source, id)
                          ? Result::withoutRecords
                          : UnaryOperator.identity();
                  softly
                      .assertThat(view.apply(result))
                      .as("%s, %s", id, way)
                      .isEqualTo(view.apply(stock.get(id)));
                }));
    softly.assertThat(stock.values()).as("Stock Hadoop ran").anyMatch(Result::succeeded);
    softly.assertAll();
    return project;
  }

  /** Adds the files and settings that some projects normally get from their own tests. */
  private static void prepare(String source, Project project) throws IOException {
    if (source.equals("stock")) {
      addLargeInput(project);
    } else if (source.equals("guards")) {
      project.edit(
          "pom.xml",
          ">{temporary}<",
          ">" + Files.createDirectories(project.path("victim")).getParent() + "<");
    } else if (source.equals("benchmark")) {
      project.edit(
          "pom.xml",
          "<id>partwise</id>",
          "<id>partwise</id><activation><jdk>[17,)</jdk></activation>");
      Projects.writeInputs(project);
    }
  }

  /**
   * Adds a job whose input is too large for the JVM that samples run in, and is spilled and merged
   * many times.
   */
  private static void addLargeInput(Project project) throws IOException {
    project.edit(
        "pom.xml",
        "<jobs>",
        "<jobs><large-input><mainClass>com.acme.WordCount</mainClass><properties>"
            + "<mapreduce.task.io.sort.mb>1</mapreduce.task.io.sort.mb><mapreduce.job.reduces>3</mapreduce.job.reduces></properties></large-input>");
    project.write(
        "src/test/hadoop/large-input/input/words.txt",
        new Random(1)
            .ints(300_000, 0, 50_000)
            .mapToObj(number -> "größe-" + number + "\n")
            .collect(Collectors.joining()));
  }

  private static Map<String, Result> onStockHadoop(
      String source, Project project, List<JobsPom.Job> jobs) throws Exception {
    StockHadoop stock = new StockHadoop(project, project.read("libraries.txt"), temp);
    Map<String, Result> results = new HashMap<>();
    for (JobsPom.Job job : jobs) {
      results.put(job.id(), stock.run(job, LIMIT, Exceptions.lingers(source, job.id())));
    }
    return results;
  }

  private static Map<String, Result> throughThePlugin(
      Project project, List<String> ids, String... options) throws IOException {
    ProcessBuilder command =
        project.command(
            "hadoop:run", "-Dmaven.test.failure.ignore", "-Dlimit=" + LIMIT.toSeconds() / 3);
    command.command().addAll(List.of(options));
    Build build = project.run(command).expectSuccess();
    Map<String, Result> results = new TreeMap<>();
    for (String id : ids) {
      Path output = project.path("target/hadoop/" + id + "/output");
      List<String> findings = build.job(id).findings();
      boolean succeeded =
          Collections.disjoint(findings, FAILURES)
              && (Collections.disjoint(findings, CAUSES)
                  || Files.exists(output.resolve("_SUCCESS")));
      results.put(id, Result.of(succeeded, output));
    }
    return results;
  }
}
