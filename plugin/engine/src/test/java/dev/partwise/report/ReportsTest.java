package dev.partwise.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.ConditionResult;
import dev.partwise.check.ConditionResult.State;
import dev.partwise.check.SampleRun;
import dev.partwise.check.Verdict;
import dev.partwise.check.WithSampleRun;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.JobFlow;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.wording.Secrets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;

class ReportsTest extends WithSampleRun {
  private static final String HOSTILE = "<script>\"&]]>\u001B\uFFFF\uD800";
  private static final String HOSTILE_SHOWN = "<script>\"&]]>\\x1B\\uFFFF\\uD800";

  @Test
  void aJobIsASuiteAndItsCasesAreTests() throws Exception {
    Verdict job = run.both("a", "1\n", "1\n").verify();
    run.id = "phones/damaged";

    write(job, run.output("a", "2\n").verify());

    assertThat(xml("concat(/testsuite/@tests, /testsuite/@failures, ' ', /testsuite/@time)"))
        .isEqualTo("21 0.420");
    assertThat(xml("//testcase[failure]/@name")).isEqualTo("phones/damaged");
    assertThat(xml("//failure/@type")).isEqualTo("output-differs");
    assertThat(xml("//failure")).contains("- 1  1\n", "+ 1  2\n");
  }

  @Test
  void hostileTextStaysText() throws Exception {
    run.id = "phones/" + HOSTILE;
    run.printed = List.of(HOSTILE);
    run.output(HOSTILE + "/" + HOSTILE, "<script>\n").expected("a", "");
    SubmittedJob.Counter counter = new SubmittedJob.Counter(HOSTILE, HOSTILE, 1);
    run.jobs = List.of(SampleRun.job(HOSTILE, null, counter));
    Verdict differs = run.verify();
    run.jobs = List.of(SampleRun.job(HOSTILE, SampleRun.thrown(HOSTILE)));

    write(differs, run.verify());

    assertThat(xml("//testcase/@name")).isEqualTo("phones/" + HOSTILE_SHOWN);
    assertThat(xml("//testcase[2]/failure")).contains("IOException: " + HOSTILE_SHOWN);
    assertThat(page()).contains("&lt;script&gt;&quot;&amp;").doesNotContain("<script", "\u001B");
  }

  @Test
  void thePageHasBarsAndCountersAndLoadsNothing() throws IOException {
    run.both("a", "1\n2\n", "1\n2\n").both("b", "1\n", "1\n").both("c", "", "");
    run.jobs = List.of(SampleRun.job("sum", null, new SubmittedJob.Counter("Rows", "READ", 1234)));

    write(run.verify());

    assertThat(page())
        .containsSubsequence("\"width:100%\"", "\"width:50%\"", ">empty<", "READ", "1,234")
        .doesNotContainPattern("src=|url\\(|@import|href=\"[^#]");
  }

  @Test
  void thePageSaysWhereItIsFromAndLinksOnlyTheLogThatStillExists() throws IOException {
    Verdict verdict = run.both("a", "1\n", "1\n").verify();
    write(verdict);
    assertThat(page())
        .contains("com.acme:phones:1.0, commit 0123456789, 2024-03-01 09:30:00 UTC+01:00")
        .doesNotContain("job.log");

    Files.createFile(Files.createDirectories(run.plan().folder()).resolve("job.log"));
    Reports.write(
        reports(),
        List.of(execution("first", List.of(verdict)), execution("second", List.of(verdict))));
    assertThat(page())
        .containsOnlyOnce("job.log")
        .containsSubsequence("id=\"job-1\"", "href=\"../target/job.log\"");
  }

  @ParameterizedTest
  @EnumSource(State.class)
  void everyResultOfAConditionIsInTheLegendAndIsATest(State state) throws Exception {
    List<ConditionResult> results =
        Condition.ids().stream()
            .map(id -> ConditionResult.without(id, state, "about " + id))
            .toList();
    write(run.both("a", "1\n", "1\n").verify().rehearsed(results, List.of(), List.of(), false));

    String words = ConditionTable.words(state);
    assertThat(page()).contains("title=\"" + words + ": about splits\"", "</b>" + words + ": ");
    String page = page();
    assertThat(Condition.ids()).allMatch(id -> page.contains("<li><b>" + id + "</b>: "));
    assertThat(xml("count(//testcase)")).isEqualTo(Integer.toString(results.size() + 1));
    assertThat(xml("//testcase[@name='phones [splits]']/skipped/@message"))
        .isEqualTo(state == State.SAME ? "" : words + ": about splits");
  }

  @Test
  void theTableOfConditionsIsOpenOnlyForAFailure() throws IOException {
    List<ConditionResult> results =
        List.of(ConditionResult.without("splits", State.SAME, "4 splits"));
    write(run.both("a", "1\n", "1\n").verify().rehearsed(results, List.of(), List.of(), false));
    assertThat(page()).contains("<details><summary>Results under");

    write(run.output("a", "2\n").verify().rehearsed(results, List.of(), List.of(), false));
    assertThat(page())
        .containsSubsequence("output-differs", "<details open><summary>Results under");
  }

  @Test
  void theChartHasItsCountsInsideItsBoxes() throws IOException {
    List<Long> sent = List.of(1_000_000L, 20L, 0L, 300L);
    List<JobFlow.MapTask> maps =
        IntStream.range(0, 3)
            .mapToObj(
                i ->
                    new JobFlow.MapTask(
                        i, "a-very-long-name-of-an-input-file-" + i, 2_000_000, 1_000_320, sent))
            .toList();
    JobFlow flow =
        new JobFlow(0, maps, List.of(3_000_000L, 60L, 0L, 900L), List.of(1L, 2L, 0L, 4L));

    assertThat(FlowChart.of(flow, "sum", run.verify()).boxes())
        .extracting(box -> box.label() + " " + box.count())
        .contains(
            "...f-an-input-file-0 2,000,000",
            "map 2 1,000,320",
            "reduce 0 3,000,000",
            "reduce 2 0",
            "output 7");
  }

  @Test
  void manyFilesGetOneChart() throws IOException {
    for (int i = 100; i < 400; i++) {
      run.output("part-" + i, "x\n".repeat(i % 3));
    }

    write(run.verify());

    assertThat(page()).contains("the largest of 2 files. Median 1, most 2, 100 empty files");
  }

  @Test
  void removesItsOwnStaleReportsOnly() throws IOException {
    write(run.verify());
    Files.writeString(reports().resolve("TEST-mine.xml"), "<testsuite/>");
    run.id = "sites";

    write(run.verify());
    assertThat(reports().toFile().list())
        .containsExactlyInAnyOrder("TEST-mine.xml", "TEST-sites.xml", "index.html");

    Reports.clear(reports());
    assertThat(reports().toFile().list()).containsExactly("TEST-mine.xml");
  }

  @Test
  void eachExecutionOfABuildKeepsItsReports() throws Exception {
    Execution first = execution("verify-small", List.of(run.both("a", "1\n", "2\n").verify()));
    Verdict again = run.output("a", "1\n").verify();
    run.id = "sites";
    Reports.write(
        reports(), List.of(first, execution("verify-large", List.of(again, run.verify()))));

    assertThat(reports().toFile().list())
        .containsExactlyInAnyOrder(
            "TEST-phones.xml", "TEST-phones@verify-large.xml", "TEST-sites.xml", "index.html");
    assertThat(xml("//failure/@type")).isEqualTo("output-differs");
    assertThat(page()).contains("3 jobs: 2 passed, 1 failed", "verify-small", "verify-large");
  }

  private void write(Verdict... verdicts) throws IOException {
    Reports.write(reports(), List.of(execution("verify-default", List.of(verdicts))));
  }

  private Path reports() {
    return root.resolve("reports");
  }

  private String page() throws IOException {
    return Files.readString(reports().resolve("index.html"));
  }

  private String xml(String path) throws Exception {
    File file = reports().resolve("TEST-phones.xml").toFile();
    Document document =
        DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(file);
    return XPathFactory.newDefaultInstance().newXPath().evaluate(path, document);
  }

  private static Execution execution(String name, List<Verdict> verdicts) {
    return new Execution(
        name,
        verdicts,
        Secrets.NONE,
        SampleRun.ORIGIN,
        ZonedDateTime.parse("2024-03-01T09:30:00+01:00"));
  }
}
