package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that drivers which a shared or instrumented JVM could affect get the same result as on
 * stock Hadoop.
 */
@Tag("slow")
class StockVerdictsIT {

  private static final int TABLES = 12;

  private static Project project;
  private static Build build;

  @BeforeAll
  static void runAll() throws IOException {
    project = Project.copyOf("stock", "stock-verdicts");
    for (int i = 1; i < TABLES; i++) {
      project.write("src/test/hadoop/big-table/cases/" + i + "/input/words.txt", "fig\n");
    }
    build = project.mvn("hadoop:run", "-DargLine=-Xmx256m").expectFailure();
  }

  @ParameterizedTest
  @CsvSource({
    "fails-closing-early, job-failed, ClosedChannelException",
    "fails-exiting-in-a-task, job-failed, System.exit(1) was called in a task",
    "fails-in-a-late-thread, job-failed, too late",
    "fails-on-many-counters, job-failed, Too many counters",
    "fails-on-a-glob, driver-failed, matches 0 files"
  })
  void aBrokenJobFails(String job, String finding, String cause) {
    build.job(job).expectFailure(finding, cause);
  }

  @Test
  void everyOtherJobPasses() {
    assertThat(build.jobs()).hasSize(26 + TABLES);
    build
        .jobs()
        .forEach(
            (id, job) ->
                assertThat(job.findings().isEmpty())
                    .as("%s: %s", id, job.text())
                    .isEqualTo(!id.startsWith("fails-")));
  }

  @Test
  void aReducerLeavesTheDriverItsPartOfASmallHeap() throws IOException {
    assertThat(project.output("large-shuffle"))
        .containsEntry("part-r-00000", "line\t" + (320 << 20) + "\n");
  }

  @Test
  void tasksRunOneAtATimeSoThatAStaticOfARecordsClassIsSafe() throws IOException {
    assertThat(project.output("static-format")).containsEntry("part-r-00000", "right\t40000\n");
  }

  @Test
  void aJobChangesItsOwnJvmAndNoOther() throws IOException {
    String untouched = project.output("shows-the-jvm").get("part-m-00000");
    String changed = project.output("changes-the-jvm").get("part-m-00000");

    assertThat(changed)
        .contains(
            "deprecation\tvalue",
            "resource\tread",
            "short name",
            "logger\ttrue",
            "user\tetl",
            "Chatham");
    assertThat(untouched.lines().filter(line -> !line.startsWith("copy")))
        .doesNotContainAnyElementsOf(changed.lines().toList());
    assertThat(project.output("shows-the-jvm-again")).containsEntry("part-m-00000", untouched);
    assertThat(project.read("target/hadoop/changes-the-jvm/job.log"))
        .contains("a JVM of its own, because com.acme.stock.ChangesTheJvm uses");
    assertThat(project.read("target/hadoop/shows-the-jvm-again/job.log"))
        .doesNotContain("a JVM of its own");
  }

  @Test
  void sequenceFilesAreReadAsTheirJobsWroteThem() throws IOException {
    assertThat(project.read("target/hadoop/tuples/.decoded/part-r-00000"))
        .contains("values=[{count=5}, {count=6}]");
    assertThat(project.read("target/hadoop/serialized/.decoded/part-r-00000"))
        .isEqualTo("lines\tSeen[times=3]\n");
  }

  @Test
  void isolationHoldsOrSaysWhyItCannot() throws IOException {
    Project rehearsed = Project.copyOf("stock", "stock-isolated");
    Build isolated =
        rehearsed
            .mvn(
                "hadoop:rehearse",
                "-Dhadoop.conditions=isolation",
                "-Dhadoop.job=copies,serialized,tuples,database-*,in-*,native-code,holds-*")
            .expectSuccess();

    for (String job :
        List.of("copies", "serialized", "tuples", "database-for-each-task", "holds-a-resource")) {
      assertThat(isolated.job(job + " [isolation]").text())
          .as(job)
          .contains("separate static fields for 2 tasks");
    }
    assertThat(isolated.job("native-code [isolation]").text())
        .contains("something that a JVM allows only once");
    assertThat(isolated.job("database-of-the-driver [isolation]").text())
        .contains("package org.h2");
    assertThat(isolated.job("in-hadoops-package [isolation]").text())
        .contains("package org.apache.hadoop.mapreduce");
  }
}
