package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Verdict;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Jobs;
import dev.partwise.it.harness.Project;
import dev.partwise.protocol.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that data-dependent mistakes are reported, and that the corrected jobs raise no finding.
 */
class MistakesIT {
  private static final String SALES = "york\t5\nhull\t7\tx\nyork\t6\nbath\t1\nyork\t2\nbath\t3\n";

  private static Project project;
  @AutoClose private static CompiledProject compiled;

  @BeforeAll
  static void compile() throws Exception {
    project = Project.copyOf("mistakes", "mistakes-run");
    project.write("plain/sales.tsv", SALES);
    project.write("large/sales.tsv", "york\t2000000000\n".repeat(2) + "bath\t1\n");
    project.write("header/sales.tsv", "shop\tamount\n" + SALES.replace("\tx", ""));

    project.write(
        "long/sales.tsv",
        IntStream.range(0, 30)
            .mapToObj(line -> "shop" + line + "\t1\n")
            .collect(Collectors.joining()));

    project.write("marked/sales.tsv", "\uFFFD\t1\n");
    Files.write(project.write("gbk/sales.tsv", ""), "york\t1\n北京\t2\n".getBytes("GBK"));
    compiled = new CompiledProject(project);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sales | gbk | gbk | not-utf8 | sales.tsv:2  \\xB1\\xB1\\xBE\\xA9→2",
        "old-sales | gbk | gbk | not-utf8 | OldSales$Task has replaced",
        "sales | overflow | large | int-overflow | york→-294967296",
        "sales | overflow-in-combiner | large | int-overflow | whose sum is 4,000,000,000",
        "old-sales | overflow | large | int-overflow | york→-294967296",
        "sales | padded | plain | padded-text | getLength()",
        "sales | lookup | long | per-record-work | sales.tsv for 30 of its 30 records",
        "sales | null-key | long | one-partition | NullWritable",
        "sales | header | header | job-failed | on sales.tsv:1  shop→amount",
        "sales | null-value | plain | job-failed | The value that was written is null",
        "old-sales | null-value | plain | job-failed | The key that was written is null",
        "sales | types | plain | job-failed | for (LongWritable amount : amounts) {",
        "hungry | memory | plain | job-failed | Hungry$Keeps ran out of memory at key number 2, york, after reading 3 values",
        "drivers | marker | plain | driver-failed | List only part-*",
        "drivers | arguments | plain | driver-failed | The driver was given 2 arguments",
        "drivers | jar | plain | driver-failed | setJarByClass"
      })
  void aMistakeIsNamedAndItsTwinIsNot(
      String job, String way, String input, String finding, String words) throws IOException {
    Verdict faulty = run(job, way, input, false);

    assertThat(faulty.findings())
        .as(compiled.inFull(faulty))
        .extracting(Finding::id)
        .containsExactly(finding);
    assertThat(compiled.inFull(faulty)).contains(words);
    assertThat(run(job, way, input, true).findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "sales, ascii-part, gbk, not-utf8",
    "sales, none, marked, not-utf8",
    "sales, types, plain, TextInputFormat",
    "sales, own-filter, plain, default mapper"
  })
  void whatOnlyLooksLikeOneIsNotCalledThat(String job, String way, String input, String words)
      throws IOException {
    assertThat(compiled.inFull(run(job, way, input, false))).doesNotContain(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hungry | resource | isolation | a resource that is opened as a file. Read it with getResourceAsStream",
        "sales | reader | splits | records instead of 29",
        "sales | piles-up | fresh-objects | Call clear()"
      })
  @Tag("slow")
  void aRehearsalGivesTheCause(String job, String way, String condition, String words)
      throws IOException {
    for (boolean sound : List.of(false, true)) {
      Verdict verdict = jobs(job, way, "long", sound).verdictUnder(condition);

      assertThat(verdict.failed()).as(compiled.inFull(verdict)).isEqualTo(!sound);
      assertThat(compiled.inFull(verdict).contains(words))
          .as(compiled.inFull(verdict))
          .isEqualTo(!sound);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sales", "old-sales"})
  void theSummarySaysWhatBecameOfTheLines(String job) throws IOException {
    assertThat(compiled.inFull(run(job, "none", "plain", true)))
        .containsSubsequence(
            "  Hadoop 3.",
            "read     6 lines of sales.tsv\n",
            "map      5 records written; the mapper dropped 1 line, the first at sales.tsv:2  hull→7→x\n",
            "reduce   2 keys; keys with the most values: york (3), bath (2)\n",
            "target/hadoop/" + job + "/output/part-",
            "  2 lines\n    bath→4\n    york→13\n")
        .doesNotContain("This input is not the sample", "└");
  }

  @Test
  void itTellsOfCountersCleanupAndHadoopsDefaults() throws IOException {
    assertThat(compiled.inFull(run("sales", "cleanup", "plain", true)))
        .contains(
            "map      1 record written; the mapper wrote all of its records after its last input line\n",
            "counters MALFORMED 1");
    assertThat(compiled.inFull(run("sales", "defaults", "long", true)))
        .contains("Hadoop's default mapper ran", "Hadoop's default reducer ran", "shop9→1\n    …");
  }

  @Test
  void aLineIsQuotedAsItWasRead() throws IOException {
    assertThat(compiled.inFull(run("sales", "own-filter", "plain", true)))
        .contains("the mapper dropped 3 lines, the first at sales.tsv:2  hull→7→x");
  }

  @Test
  void tenRecordsAreSpreadOverSeveralFilesBelowTheirTree() throws IOException {
    String shown = compiled.inFull(run("sales", "null-key", "long", true));

    assertThat(shown).contains("└─ part-r-00002", "output/part-r-00000", "output/part-r-00002");
    assertThat(shown.lines().filter(line -> line.matches(" +shop\\d+→1"))).hasSize(10);
  }

  private static Verdict run(String job, String way, String input, boolean sound)
      throws IOException {
    return jobs(job, way, input, sound).verdict();
  }

  private static Jobs jobs(String job, String way, String input, boolean sound) {
    return compiled.jobs(job).input(input).set("way", way).set("sound", sound);
  }
}
