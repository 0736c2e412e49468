package dev.partwise.it.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Checks that each condition really did what the report says, using a job that logs what happens to
 * it.
 */
class EffectsIT {
  /** The driver's runs, in their order. */
  private enum Run {
    PLAIN,
    TOGETHER,
    REORDERED,
    NO_COMBINER,
    SPLIT,
    FRESH
  }

  private static Build build;
  private static List<String> runs;

  @BeforeAll
  static void rehearse() throws IOException {
    Project project = Project.copyOf("rehearse", "rehearse-effects");
    try (CompiledProject compiled = new CompiledProject(project)) {
      build = compiled.jobs("witness,allowed,must-fail").forkCount(1).rehearse().expectSuccess();
    }
    runs = Stream.of(project.read("diary.txt").split("driver\n")).skip(1).toList();
    assertThat(runs).hasSameSizeAs(Run.values());
  }

  private static List<String> events(Run run, String start) {
    return runs.get(run.ordinal()).lines().filter(line -> line.startsWith(start)).toList();
  }

  private static int count(Run run, String start) {
    return events(run, start).size();
  }

  private static String reported(String condition) {
    return build.job("witness [" + condition + "]").text().strip();
  }

  @Test
  void aPlainRunHasNoneOfThem() {
    assertThat(runs.get(Run.PLAIN.ordinal()).lines().filter(line -> !line.startsWith("values")))
        .containsExactly(
            "map attempt 0", "used statics", "combiner", "reduce attempt 0", "used statics");
  }

  @Test
  void everyAttemptOfEveryOtherRunHasNewStatics() {
    for (Run run : EnumSet.range(Run.TOGETHER, Run.FRESH)) {
      assertThat(count(run, "new statics"))
          .as("%s", run)
          .isEqualTo(count(run, "map") + count(run, "reduce"));
    }
    assertThat(reported("isolation")).isEqualTo("separate static fields for 2 tasks");
  }

  @Test
  void splits() {
    assertThat(count(Run.SPLIT, "map attempt 0")).isBetween(4, 5);
    assertThat(count(Run.TOGETHER, "map attempt 0")).isBetween(2, 3);
    assertThat(reported("splits")).isEqualTo(count(Run.TOGETHER, "map attempt 0") + " splits");
  }

  @Test
  void valueOrder() {
    assertThat(events(Run.REORDERED, "values"))
        .hasSize(4)
        .doesNotContainAnyElementsOf(events(Run.PLAIN, "values"));
  }

  @Test
  void combiner() {
    assertThat(count(Run.REORDERED, "combiner")).isGreaterThan(2);
    assertThat(count(Run.NO_COMBINER, "combiner")).isZero();
    assertThat(reported("combiner"))
        .isEqualTo(count(Run.REORDERED, "combiner") + " combiner runs, then no combiner");
  }

  @Test
  void reducers() {
    assertThat(count(Run.TOGETHER, "reduce attempt 0")).isBetween(3, 4);
    assertThat(reported("reducers"))
        .isEqualTo(count(Run.TOGETHER, "reduce attempt 0") + " reducers");
  }

  @Test
  void retries() {
    int maps = count(Run.TOGETHER, "map attempt 0");
    int reduces = count(Run.TOGETHER, "reduce attempt 0");

    assertThat(count(Run.TOGETHER, "map attempt 1")).isEqualTo(maps);
    assertThat(count(Run.TOGETHER, "reduce attempt 1")).isEqualTo(reduces);
    assertThat(count(Run.TOGETHER, "values"))
        .as("the first attempt does all its work")
        .isEqualTo(8);
    assertThat(reported("retries")).isEqualTo(maps + reduces + " first attempts killed");
  }

  @Test
  void together() {
    assertThat(reported("together"))
        .isEqualTo("isolation, splits, value-order, combiner, reducers, retries, hdfs");
    assertThat(count(Run.TOGETHER, "combiner")).isGreaterThan(count(Run.TOGETHER, "map"));
  }

  @Test
  void theConsoleSaysWhatToAddToAPoorSample() throws IOException {
    Project project = Project.copyOf("options", "rehearse-poor-sample");
    project.write("tiny.txt", "a\n");
    try (CompiledProject compiled = new CompiledProject(project)) {
      Build poor =
          compiled.jobs("words").input("tiny.txt").rehearse("splits,value-order").expectSuccess();

      assertThat(Table.of(poor).where("words", "not tested"))
          .containsExactly("splits", "value-order");
      assertThat(poor.log())
          .containsSubsequence(
              "words  passed under the cluster condition isolation",
              "splits was not tested: ",
              "Add a file with several lines",
              "value-order was not tested: ",
              "Add input that repeats a key");
    }
    assertThat(build.log())
        .contains("witness  passed under 10 cluster conditions")
        .doesNotContain("not tested", "  same");
  }

  @Test
  void whatWasNotTriedIsNotCalledTheSame() {
    assertThat(Table.of(build).where("allowed", "allowed")).containsExactly("splits");
    assertThat(Table.of(build).where("must-fail", "not applicable")).hasSize(12);
  }
}
