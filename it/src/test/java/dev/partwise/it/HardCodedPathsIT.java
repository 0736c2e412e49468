package dev.partwise.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Jobs;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import dev.partwise.it.rehearse.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that hard-coded paths are redirected to the run's folder, with no network connection and
 * no change outside that folder.
 */
class HardCodedPathsIT {
  private static final String COUNTS = "apple\t3\navocado\t1\nbanana\t2\ncherry\t1\n";
  private static final List<String> FORMS =
      List.of(
          "hdfs",
          "get",
          "default-fs",
          "drive",
          "backslashes",
          "relative",
          "buckets",
          "default-for-hdfs");

  private static Targets targets;
  private static Project project;
  private static Build build;
  private static Project other;
  @AutoClose private static CompiledProject othersJobs;
  private static Project old;
  private static Build onOld;

  @BeforeAll
  static void run(@TempDir Path temporary) throws IOException {
    targets = new Targets(temporary);
    project = withSamples("stand-ins");
    // Edit the driver so that, in this copy of the project, its hard-coded folder really exists.
    project.edit(
        "src/main/java/com/acme/hardcoded/RealData.java", "/authors-home", temporary.toString());
    try (CompiledProject compiled = new CompiledProject(project, targets.options())) {
      build = compiled.allJobs().run().expectFailure();
    }
    other = Project.copyOf("hard-coded", "stand-ins-overridden");
    othersJobs = new CompiledProject(other, targets.options());

    old = withSamples("stand-ins-2.10");
    old.write(
        "src/main/resources/core-site.xml",
        """
        <configuration>
          <property><name>fs.defaultFS</name><value>hdfs://%s</value></property>
          <property><name>site.data</name><value>%s</value></property>
        </configuration>
        """
            .formatted(targets.address(), targets.givenUp()));
    String jobs = "new-*,old-*,declared-*,named-files,named-old,every-call,real-folder,real-site";
    onOld = mvn(old, "hadoop:run", "-DhadoopVersion=2.10.2", "-Dhadoop.job=" + jobs);
  }

  private static Project withSamples(String name) throws IOException {
    Project copy = Project.copyOf("hard-coded", name);
    for (String job :
        List.of(
            "folder",
            "lookup",
            "beside",
            "before",
            "made",
            "variables",
            "argument",
            "property",
            "site")) {
      copy.write("src/test/hadoop/real-" + job + "/input/a.txt", "plum\n");
    }
    copy.write("src/test/hadoop/copies-its-sample/input/a.txt", "plum\n");
    copy.write("src/test/hadoop/named-files/input/names.txt", "fig\n");
    copy.write("src/test/hadoop/named-files/input/data/orders.txt", "apple apple\n");
    copy.write("src/test/hadoop/named-files/input/orders.txt", "a shorter ending\n");
    return copy;
  }

  @AfterEach
  void nothingWasReached() throws IOException {
    targets.expectUntouched();
    assertThat(
            Stream.of("/out", "/step", "/logs", "/ref", "/drafts", "/authors-home", "/e:", "/D:")
                .map(Path::of))
        .noneMatch(Files::exists);
  }

  @AfterAll
  static void close() throws IOException {
    targets.close();
  }

  private static Build mvn(Project in, String... arguments) throws IOException {
    return in.mvn(
        Stream.concat(Stream.of(arguments), Stream.of(targets.options())).toArray(String[]::new));
  }

  @Test
  void eachFormGetsTheSampleAndHasItsOutputChecked() throws IOException {
    expectCounts(project, build);
  }

  @Test
  void soItDoesOnTheOldestHadoop() throws IOException {
    expectCounts(old, onOld.expectSuccess());
    assertThat(onOld.log()).containsOnlyOnce("[java-too-new] The classes are compiled for Java 17");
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
    "steps-after, /step</from><to>{output}/step</to>",
    "late-name, <paths><path><from>/ref/names.txt</from><to>{input}/names.txt</to></path></paths>",
    "no-data-left, /logs</from><to>{input}/logs</to>",
    "real-before, which exists on this machine",
    "report, <paths><path><from>e:/reports</from><to>{output}/reports</to></path></paths>"
  })
  void whatIsAmbiguousFailsWithTheElementToPaste(String job, String element) {
    build.job(job).expectFailure("unmapped-path", element);
  }

  @Test
  void aLookupFileNeverGetsAnEntryOfAnotherName() {
    assertThat(build.job("lookup").failed()).isTrue();
    assertThat(build.job("lookup").text())
        .contains("put a file named stop.txt in the sample", "/ref/stop.txt</from>");
  }

  @ParameterizedTest
  @CsvSource({
    "files, /data/orders.txt stood for {input}/data/orders.txt",
    "cache, /logs stood for {input} without names.txt",
    "relative, conf/names.txt stood for {input}/names.txt",
    "in-driver, e:/ref/names.txt stood for {input}/names.txt",
    "in-task, /ref/names.txt stood for {input}/names.txt",
    "declared, /logs stood for {input} without names.txt"
  })
  void aPathGetsTheEntryOfItsNameWhichIsThenNoInput(String job, String said) throws IOException {
    build.job("named-" + job).expectWarning("hard-coded-path", said);
    assertThat(project.output("named-" + job)).containsValue("apple\t2\nfig\t0\n");
  }

  @Test
  void soItDoesOnTheOldApiAndTheOldestHadoop() throws IOException {
    assertThat(project.output("named-old")).containsValue("apple\t2\n");
    assertThat(old.output("named-old")).containsValue("apple\t2\n");
    assertThat(old.output("named-files")).containsValue("apple\t2\nfig\t0\n");
  }

  @Test
  void declaringThosePathsKeepsTheRecords() throws IOException {
    build.job("named-all-declared").expectClean();
    assertThat(project.output("named-all-declared")).containsValue("apple\t2\nfig\t0\n");
  }

  @ParameterizedTest
  @CsvSource({
    "inputs, /b/names.txt stood for {input}/names.txt",
    "in-the-input, /logs/names.txt stood for {input}/names.txt",
    "beside-input, which was also read as part of {input}"
  })
  void anEntryStaysInAnInputThatReallyHoldsIt(String job, String said) throws IOException {
    build.job("named-" + job).expectWarning("hard-coded-path", said);
    assertThat(project.output("named-" + job)).containsValue("apple\t2\nfig\t1\n");
  }

  @Test
  void aFolderThatTheDriverOnlyAsksAboutGetsNoEntry() throws IOException {
    assertThat(project.output("asks-for-a-folder")).containsValue("apple\t1\nfalse\t0\n");
  }

  @Test
  void twoInputsDoNotShareAnEntry() {
    build
        .job("two-years")
        .expectFailure(
            "unmapped-path", "<from>/2023/orders.txt</from><to>{input}/2023/orders.txt</to>");
  }

  @Test
  void whatADriverWritesIsItsOwnWhateverItsName() throws IOException {
    build
        .job("named-but-written")
        .expectWarning("hard-coded-path", "/result/orders.txt stood for {output}");
    assertThat(project.output("named-but-written")).containsValue("apple\t2\nfig\t1\nx\t0\n");
    assertThat(project.read("shop/names.txt")).isEqualTo("fig\n");
  }

  @Test
  void aPathInTheCodeGetsTheSampleWhetherItExistsOrNot() throws IOException {
    for (Build of : List.of(build, onOld)) {
      of.job("real-folder")
          .expectWarning("hard-coded-path", "/victim stood for {input}", "/out stood for {output}");
    }
    assertThat(project.output("real-folder"))
        .containsValue("plum\t1\n")
        .isEqualTo(old.output("real-folder"));
    assertThat(project.output("real-lookup")).containsValue("plum\t1\n");
  }

  @Test
  void aPathThatThePomGivesKeepsItsData() throws IOException {
    build.job("real-argument").expectWarning("unused-sample");
    onOld.job("real-site").expectWarning("unused-sample");
    build.job("real-property").expectClean();
    assertThat(project.output("real-variables")).containsValue("apple\t2\nfig\t2\n");
    assertThat(
            List.of(
                project.output("real-argument"),
                old.output("real-site"),
                project.output("real-property")))
        .allMatch(output -> output.containsValue("fig\t1\n"));
  }

  @Test
  void soDoesOneThatTheDriverMadeOrReadsBesideItsSample() throws IOException {
    build.job("real-made").expectWarning("unused-sample");
    assertThat(project.output("real-made")).containsValue("x\t1\n");
    build.job("real-beside").expectClean();
    assertThat(project.output("real-beside")).containsValue("fig\t1\nplum\t1\n");
  }

  @Test
  void aSampleAndAStepMayBeReadWithoutHadoop() throws IOException {
    assertThat(project.read("target/hadoop/copies-its-sample/step/part-r-00000"))
        .isEqualTo("PLUM\t1\n");
    build.job("copies-its-sample").expectWarning("hard-coded-path", "result stood for {output}");
  }

  @ParameterizedTest
  @CsvSource({"between, /out", "cache, /out", "task, /out", "loop, /step"})
  void anOutputThatGoesIntoALaterJobIsAStep(String job, String result) {
    build.job("steps-" + job).expectWarning("hard-coded-path", result + " stood for {output}");
  }

  @Test
  void theDefaultFileSystemTakesTheAddressesOfACluster() {
    build.job("every-call").expectWarning("hard-coded-path", "/out stood for {output}");
    onOld.job("every-call").expectWarning("hard-coded-path", "/out stood for {output}");
  }

  @Test
  void aFileSystemThatTheDriverHasNamedTakesOnlyItsOwn() {
    build.job("wrong-fs").expectFailure("driver-failed", "Wrong FS: s3a://out/data");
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
    Jobs jobs = othersJobs.jobs("on-a-sample,new-default-fs,old-chain,named-cache,named-in-task");

    jobs.record().expectSuccess();

    Table.of(jobs.rehearse().expectSuccess()).expectAllTried();
    assertThat(other.read("src/test/hadoop/on-a-sample/expected/part-r-00000"))
        .isEqualTo("fig\t2\n");
  }

  @Test
  void theCommandLineReachesThroughStandIns() throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(other.path("mine.gz")))) {
      out.write("plum\n".getBytes(UTF_8));
    }

    othersJobs.jobs("new-default-fs").input("mine.gz").output("kept").run().expectSuccess();

    assertThat(other.read("kept/part-r-00000")).isEqualTo("plum\t1\n");
  }

  @Test
  void whatTheDriverItselfPrintsCanBeChecked() {
    build.job("prints").expectClean();
    build.job("prints-otherwise").expectFailure("printed", "apple→3");
    build.job("prints-in-a-task").expectFailure("printed");
  }

  @Test
  void aGlobReachesThroughAStandIn() throws IOException {
    othersJobs.jobs("old-drive").input("mo*.txt").run().expectSuccess();

    assertThat(other.output("old-drive")).containsValue("fig\t1\n");
  }
}
