package dev.partwise.it.versions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.check.Verdict;
import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.rehearse.RehearsalOptions;
import dev.partwise.goal.shrink.NewSample;
import dev.partwise.goal.shrink.ShrinkGoal;
import dev.partwise.goal.shrink.ShrinkOptions;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Jobs;
import dev.partwise.it.harness.Orders;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import dev.partwise.job.Against;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that each way to shrink finds the line that was planted at a random position, and keeps no
 * unnecessary line.
 */
class ShrinkIT {
  static final List<String> ALL_JOBS =
      List.of("sum", "join", "chain", "old-sum", "old-join", "old-chain");

  private static final Duration AMPLE = Duration.ofMinutes(10);

  private static Project project;
  @AutoClose private static CompiledProject compiled;
  private static Against other;
  private static int cases;

  @BeforeAll
  static void compile() throws Exception {
    project = Project.copyOf("orders", "orders-shrunk");
    project.edit(
        "pom.xml",
        "<jobs>",
        "<jobs><ruled><mainClass>com.acme.orders.NewApi</mainClass><args><arg>{input}</arg><arg>{output}</arg><arg>sum</arg></args>"
            + "<expect><files><file><path>part-*</path><noLine>.*\\t\\d{7}</noLine></file></files></expect></ruled>"
            + "<words><mainClass>com.acme.WordCount</mainClass><input>{output:sum}</input></words>"
            + "<after-ruled><mainClass>com.acme.WordCount</mainClass><input>{output:ruled}</input></after-ruled>"
            + "<misfit><mainClass>com.acme.orders.NewApi</mainClass><input>{output:sum}</input><args><arg>{input}</arg><arg>{output}</arg><arg>sum</arg></args></misfit>"
            + "<only-gz><mainClass>com.acme.WordCount</mainClass><args><arg>{input}/*.gz</arg><arg>{output}</arg></args></only-gz>");
    compiled = new CompiledProject(project);
    Path source =
        project.write("other/Discount.java", project.read(Orders.DISCOUNT).replace(" > ", " >= "));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-d", source.getParent().toString(), source.toString()))
        .isZero();
    other = compiled.revision("the other", compiled.classPath().behind(source.getParent()));
  }

  /** Returns a job of each API, or with {@code -Dit.allJobs} each kind of job on both. */
  static List<String> kinds() {
    return Boolean.getBoolean("it.allJobs") ? ALL_JOBS : List.of("join", "old-chain");
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void whereTwoVersionsDiffer(String job) throws IOException {
    String line = plant(job, "100");

    Map<String, String> sample =
        shrink(job, new ShrinkOptions(() -> other, null, null, AMPLE, List.of()));

    assertThat(sample).containsEntry("orders.csv", Orders.HEADER + line);
    expectCustomerOf(line, job, sample);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void whereATotalOverflows(String job) throws IOException {
    String line = plant(job, "2147483647");

    Map<String, String> sample = shrink(job, matching("\\t-\\d+", AMPLE));

    assertThat(sample.get("orders.csv")).startsWith(Orders.HEADER).contains(line).hasLineCount(3);
    expectCustomerOf(line, job, sample);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void whereARehearsalDiffers(String job) throws IOException {
    plant(job, "11");
    RehearsalOptions reordered =
        new RehearsalOptions(RehearsalOptions.parseConditions("value-order"), 1, JobPlan::id);

    Map<String, String> sample =
        shrink(
            job,
            new ShrinkOptions(null, null, reordered, AMPLE, List.of()),
            jobs(job).set("first", true));

    List<String[]> orders =
        sample.get("orders.csv").lines().skip(1).map(line -> line.split(",")).toList();
    assertThat(orders).hasSize(2);
    assertThat(orders.get(0)[2]).isNotEqualTo(orders.get(1)[2]);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void whereAParserCrashes(String job) throws IOException {
    String line = plant(job, "12x");

    assertThat(shrink(job, matching(null, AMPLE)))
        .isEqualTo(Map.of("orders.csv", Orders.HEADER + line));
    assertThat(compiled.shown()).contains("[job-failed]", "real data", "mvn hadoop:record");
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void whereEveryBranchIsTaken(String job) throws IOException {
    plant(job, "11");

    Map<String, String> sample = shrink(job, matching(null, AMPLE));

    List<Integer> amounts =
        sample
            .get("orders.csv")
            .lines()
            .skip(1)
            .map(line -> Integer.parseInt(line.split(",")[2]))
            .toList();
    assertThat(amounts)
        .hasSizeLessThan(5)
        .contains(0)
        .anyMatch(amount -> amount > 100)
        .anyMatch(amount -> amount > 0 && amount < 100);
    assertThat(sample.get("customers.csv").lines().count()).isBetween(2L, 3L);
    assertThat(compiled.shown())
        .containsPattern("(?s)never took.*Step.java:\\d+")
        .doesNotContain("Discount.java");
  }

  @Test
  void theRecordThatFailedIsTheOneThatStays() throws IOException {
    Folders.delete(project.path("data/sum"));
    project.write(
        "data/sum/orders.csv", Orders.HEADER + "1,c1,5\n2,c1,first\n3,c1,6\n4,c1,second\n");

    assertThat(shrink("sum", matching(null, AMPLE)))
        .isEqualTo(Map.of("orders.csv", Orders.HEADER + "2,c1,first\n"));
  }

  @Test
  void whereARuleFails() throws IOException {
    String line = plant("ruled", "5000000");

    // The key that breaks the rule has the customer's town in it.
    assertThat(shrink("ruled", matching(null, AMPLE)))
        .isEqualTo(
            Map.of(
                "orders.csv", Orders.HEADER + line, "customers.csv", "customer,city\nc0,town0\n"));
  }

  @Test
  void aSmallResultKeepsItsBytesButNotItsCompression() throws IOException {
    writeCompressed("data/old-sum/a b.csv.gz", "id,é\r\n2,c\u00e9,x\r\n3,c1,7");

    jobs("old-sum").verdicts(goal("old-sum/packed", matching(null, AMPLE)));

    assertThat(Folders.entries(project.path("src/test/hadoop/old-sum/cases/packed/input")))
        .singleElement()
        .satisfies(
            file ->
                assertThat(file)
                    .hasFileName("a b.csv")
                    .content(ISO_8859_1)
                    .isEqualTo("id,é\r\n2,c\u00e9,x\r\n"));
  }

  @Test
  @Tag("slow")
  void aResultStaysCompressedIfTheJobNeedsThat() throws IOException {
    writeCompressed("data/only-gz/a.gz", "fig\nplum\n");

    jobs("only-gz").verdicts(goal("only-gz/packed", matching("plum", AMPLE)));

    try (InputStream in =
        new GZIPInputStream(
            Files.newInputStream(
                project.path("src/test/hadoop/only-gz/cases/packed/input/a.gz")))) {
      assertThat(new String(in.readAllBytes(), ISO_8859_1)).isEqualTo("plum\n");
    }
  }

  @Test
  void aMatchInThePipelinesLastOutputMakesACaseOfItsFirstJob() throws IOException {
    // Only the second job writes a tab after the total.
    assertThat(shrinkPipeline("words", "1,c1,5\n2,c2,7\n3,c1,8\n", matching("\\t13\\t", AMPLE)))
        .isEqualTo(Map.of("orders.csv", "1,c1,5\n3,c1,8\n"));
    assertThat(compiled.shown())
        .contains(
            "mvn hadoop:run -Dhadoop.job=sum,words -Dhadoop.input=",
            "mvn hadoop:record -Dhadoop.job=sum/case");
  }

  @Test
  void ofTwoDifferencesThePipelineKeepsTheOneThatMatches() throws IOException {
    // The totals of c1 and c3 differ between the versions, and the match finds those of c1 and c2.
    ShrinkOptions options =
        new ShrinkOptions(() -> other, Pattern.compile("^c[12]"), null, AMPLE, List.of());

    assertThat(
            shrinkPipeline("words", "1,c1,100\n2,c2,7\n3,c3,100\n4,c3,9\n", options)
                .get("orders.csv"))
        .isEqualTo("1,c1,100\n");
    ShrinkOptions same =
        new ShrinkOptions(() -> other, Pattern.compile("^c2"), null, AMPLE, List.of());
    assertThatThrownBy(() -> shrinkPipeline("words", "1,c1,100\n2,c2,7\n", same))
        .hasMessageContaining("No output line of words that matches");
  }

  @Test
  @Tag("slow")
  void aFailureOfALaterJobIsShrunkInTheFirstJobsInput() throws IOException {
    assertThat(
            shrinkPipeline("misfit", "1,c2,5\n2,c1,7\n3,c1,8\n", matching(null, AMPLE))
                .get("orders.csv"))
        .contains(",c1,")
        .hasLineCount(1);

    compiled
        .jobs("sum,misfit")
        .input("data/sum")
        .run()
        .job("misfit")
        .expectFailure(
            "job-failed", "-Dhadoop.job=sum/fails,misfit", project.path("data/sum").toString());
  }

  @Test
  @Tag("slow")
  void aPipelineKeepsTheBranchesOfEachJob() throws IOException {
    assertThat(
            shrinkPipeline("words", "1,c1,5\n2,c1,5\n3,c1,0\n", matching(null, AMPLE))
                .get("orders.csv"))
        .contains(",5\n", ",0\n")
        .hasLineCount(2);
  }

  @Test
  void onRealInputNoJobRunsOnTheOutputOfAFailedJob() throws IOException {
    project.write("data/large-total/orders.csv", "1,c1,5000000\n");

    List<Verdict> verdicts =
        compiled.jobs("ruled,after-ruled").input("data/large-total").verdicts(new CheckGoal());

    assertThat(verdicts.get(0).outcome().succeeded()).as("only its rule fails").isTrue();
    assertThat(verdicts).allMatch(Verdict::failed);
    assertThat(project.path("target/hadoop/after-ruled/output")).doesNotExist();
  }

  @Test
  void theCaseOfAPipelineBelongsToItsFirstJob() throws IOException {
    plant("sum", "11");

    assertThatThrownBy(
            () ->
                compiled
                    .jobs("words,sum")
                    .input("data/sum")
                    .verdicts(goal("words/odd", matching(null, AMPLE))))
        .hasMessageContaining("-Dhadoop.job=sum/my-case,words");
  }

  @Test
  void whenTimeRunsOutItKeepsWhatItHasAndSaysSo() throws IOException {
    plant("sum", "2147483647");

    assertThat(shrink("sum", matching("\\t-", Duration.ofNanos(1))).get("orders.csv"))
        .hasLineCount(41);
    assertThat(compiled.shown()).contains("may not be the smallest");
  }

  @Test
  void whenTimeRunsOutOnMuchRealDataThatStaysOutOfTheSources() throws IOException {
    Folders.delete(project.path("data/sum"));
    new Orders(20_000, 1).write(project.path("data/sum"), "2147483647");
    ShrinkGoal late = goal("sum/late", matching("\\t-", Duration.ofNanos(1)));

    assertThatThrownBy(() -> jobs("sum").verdicts(late))
        .hasMessageContainingAll(
            "too much for a sample", "mvn hadoop:shrink -Dhadoop.job=sum/late");
    assertThat(project.path("src/test/hadoop/sum/cases/late")).doesNotExist();
    assertThat(project.path("target/hadoop-shrunk/sum/late/orders.csv")).exists();
  }

  @Test
  void itOverwritesNothingAndInventsNothing() throws IOException {
    plant("sum", "11");
    project.write("src/test/hadoop/sum/cases/taken/input/own.csv", "");

    assertThatThrownBy(() -> jobs("sum").verdicts(goal("sum/taken", matching(null, AMPLE))))
        .hasMessageContaining("is not overwritten");
    assertThatThrownBy(() -> jobs("sum").verdicts(goal("sum/none", matching("nowhere", AMPLE))))
        .hasMessageContaining("No output line matches");
    assertThat(project.path("src/test/hadoop/sum/cases/none")).doesNotExist();
  }

  private static void expectCustomerOf(String order, String job, Map<String, String> sample) {
    if (job.endsWith("join")) {
      assertThat(sample.get("customers.csv"))
          .contains("\n" + order.split(",")[1] + ",")
          .hasLineCount(2);
    } else {
      assertThat(sample).containsOnlyKeys("orders.csv");
    }
  }

  private static void writeCompressed(String name, String text) throws IOException {
    Path file = project.path(name);
    Folders.empty(Files.createDirectories(file.getParent()));
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(ISO_8859_1));
    }
  }

  private static Map<String, String> shrinkPipeline(
      String lastJob, String orders, ShrinkOptions options) throws IOException {
    Folders.delete(project.path("data/sum"));
    project.write("data/sum/orders.csv", orders);
    return shrink("sum", options, compiled.jobs("sum," + lastJob).input("data/sum"));
  }

  private static String plant(String job, String amount) throws IOException {
    Folders.delete(project.path("data/" + job));
    return new Orders(40, (job + amount).hashCode()).write(project.path("data/" + job), amount);
  }

  private static ShrinkOptions matching(@Nullable String regex, Duration limit) {
    return new ShrinkOptions(
        null, regex == null ? null : Pattern.compile(regex), null, limit, List.of());
  }

  private static Map<String, String> shrink(String job, ShrinkOptions options) throws IOException {
    return shrink(job, options, jobs(job));
  }

  private static Map<String, String> shrink(String job, ShrinkOptions options, Jobs jobs)
      throws IOException {
    String id = job + "/case" + ++cases;
    jobs.verdicts(goal(id, options));
    return Trees.read(compiled.layout().samples(id).resolve("input"));
  }

  private static ShrinkGoal goal(String id, ShrinkOptions options) {
    return new ShrinkGoal(new NewSample(compiled.layout(), id, false), options);
  }

  private static Jobs jobs(String job) {
    return compiled.jobs(job).input("data/" + job);
  }
}
