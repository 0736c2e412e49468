package dev.partwise.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.SampleRun;
import dev.partwise.check.Verdict;
import dev.partwise.check.WithSampleRun;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.wording.Secrets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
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
    Execution first =
        new Execution("verify-small", List.of(run.both("a", "1\n", "2\n").verify()), Secrets.NONE);
    Verdict again = run.output("a", "1\n").verify();
    run.id = "sites";
    Reports.write(
        reports(),
        List.of(first, new Execution("verify-large", List.of(again, run.verify()), Secrets.NONE)));

    assertThat(reports().toFile().list())
        .containsExactlyInAnyOrder(
            "TEST-phones.xml", "TEST-phones@verify-large.xml", "TEST-sites.xml", "index.html");
    assertThat(xml("//failure/@type")).isEqualTo("output-differs");
    assertThat(page()).contains("3 jobs: 2 passed, 1 failed", "verify-small", "verify-large");
  }

  private void write(Verdict... verdicts) throws IOException {
    Reports.write(
        reports(), List.of(new Execution("verify-default", List.of(verdicts), Secrets.NONE)));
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
}
