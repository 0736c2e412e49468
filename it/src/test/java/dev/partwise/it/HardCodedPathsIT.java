package dev.partwise.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Hard-coded paths are served from the run's folder, with no connection and no change outside it.
 */
class HardCodedPathsIT {
  private static final String COUNTS = "apple\t3\navocado\t1\nbanana\t2\ncherry\t1\n";
  private static final List<String> FORMS =
      List.of("hdfs", "get", "default-fs", "drive", "backslashes", "relative", "buckets");

  private static Targets targets;
  private static Project project;
  private static Build build;

  @BeforeAll
  static void run(@TempDir Path temporary) throws IOException {
    targets = new Targets(temporary);
    project = Project.copyOf("hard-coded", "stand-ins");
    build = mvn(project, "hadoop:run").expectFailure();
  }

  @AfterEach
  void nothingWasReached() throws IOException {
    targets.expectUntouched();
    assertThat(Stream.of("/out", "/step", "/logs", "/e:", "/D:").map(Path::of))
        .noneMatch(Files::exists);
  }

  @AfterAll
  static void close() throws IOException {
    targets.close();
  }

  private static Build mvn(Project in, String... arguments) throws IOException {
    return in.run(targets.addTo(in.command(arguments)));
  }

  @Test
  void eachFormGetsTheSampleAndHasItsOutputChecked() throws IOException {
    expectCounts(project, build);
  }

  @Test
  void soItDoesOnTheOldestHadoop() throws IOException {
    Project old = Project.copyOf("hard-coded", "stand-ins-2.10");
    Build onOld =
        mvn(old, "hadoop:run", "-DhadoopVersion=2.10.2", "-Dhadoop.job=new-*,old-*,declared-*");
    expectCounts(old, onOld.expectSuccess());
    assertThat(onOld.log()).containsOnlyOnce("[java-too-new] The classes are compiled for Java 17");
    assertThat(build.log()).doesNotContain("java-too-new");
  }

  private static void expectCounts(Project in, Build of) throws IOException {
    for (String api : List.of("new-", "old-")) {
      for (String form : FORMS) {
        of.job(api + form)
            .expectWarning("hard-coded-path", "stood for {input}", "stood for {output}");
        assertThat(in.output(api + form).values()).as(api + form).containsExactly(COUNTS);
      }
      of.job(api + "chain")
          .expectWarning(
              "hard-coded-path", "/step stood for a private folder", "/out stood for {output}");
    }
  }

  @Test
  void givenPathsStayThemselvesOnAnotherFileSystem() throws IOException {
    build.job("given-paths").expectClean();
    assertThat(project.output("given-paths")).containsValue(COUNTS);
  }

  @Test
  void aMissingFileBelowTheInputIsAnError() {
    assertThat(build.job("below-input").findings()).contains("driver-failed");
    assertThat(build.job("below-input").text()).contains("Input path does not exist");
  }

  @ParameterizedTest
  @CsvSource({
    "two-inputs, /more.txt</from><to>{input}/more.txt</to>",
    "two-outputs, /other</from><to>{output}/other</to>",
    "report, <paths><path><from>e:/reports</from><to>{output}/reports</to></path></paths>"
  })
  void whatIsAmbiguousFailsWithTheElementToPaste(String job, String element) {
    build.job(job).expectFailure("unmapped-path", element);
  }

  @Test
  void aLookupFileNeverGetsTheSample() {
    assertThat(build.job("lookup").failed()).isTrue();
    assertThat(build.job("lookup").text())
        .contains("/ref/stop.txt</from><to>{input}/stop.txt</to>");
  }

  @Test
  void declaredPathsRaiseNothing() throws IOException {
    Stream.of("inputs", "lookup", "report")
        .forEach(job -> build.job("declared-" + job).expectClean());
    assertThat(project.output("declared-inputs")).containsValue(COUNTS + "fig\t1\n");
    assertThat(project.output("declared-lookup")).containsValue(COUNTS + "fig\t0\n");
    assertThat(project.output("declared-report"))
        .containsEntry("reports/all.txt", "x")
        .containsValue(COUNTS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"deletes-input", "adds-to-input"})
  void realDataIsReadOnly(String job) throws IOException {
    assertThat(build.job(job).findings()).contains("foreign-delete");
    assertThat(Trees.names(project.path("../common/words"))).hasSize(1);
  }

  @Test
  @Tag("slow")
  void suchAJobIsRecordedAndRehearsed() throws IOException {
    Project copy = Project.copyOf("hard-coded", "stand-ins-rehearsed");
    Build rehearsal =
        mvn(
            copy,
            "hadoop:record",
            "hadoop:rehearse",
            "-Dhadoop.job=on-a-sample,new-default-fs,old-chain");

    assertThat(rehearsal.expectSuccess().log()).doesNotContain("not tried");
    assertThat(copy.read("src/test/hadoop/on-a-sample/expected/part-r-00000"))
        .isEqualTo("fig\t2\n");
  }

  @Test
  void theCommandLineReachesThroughStandIns() throws IOException {
    Project copy = Project.copyOf("hard-coded", "stand-ins-overridden");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(copy.path("mine.gz")))) {
      out.write("plum\n".getBytes(UTF_8));
    }
    mvn(
            copy,
            "hadoop:run",
            "-Dhadoop.job=new-default-fs",
            "-Dhadoop.input=mine.gz",
            "-Dhadoop.output=kept")
        .expectSuccess();

    assertThat(copy.read("kept/part-r-00000")).isEqualTo("plum\t1\n");
  }

  @Test
  void whatTheDriverItselfPrintsCanBeChecked() {
    build.job("prints").expectClean();
    build.job("prints-otherwise").expectFailure("printed", "apple→3");
    build.job("prints-in-a-task").expectFailure("printed");
  }

  @Test
  void aGlobReachesThroughAStandIn() throws IOException {
    Project copy = Project.copyOf("hard-coded", "stand-ins-glob");
    mvn(copy, "hadoop:run", "-Dhadoop.job=old-drive", "-Dhadoop.input=mo*.txt").expectSuccess();

    assertThat(copy.output("old-drive")).containsValue("fig\t1\n");
  }
}
