package dev.partwise.check.rule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.SampleRun;
import dev.partwise.check.WithSampleRun;
import dev.partwise.check.compare.text.TextFile;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.SubmittedJob.Counter;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest extends WithSampleRun {
  @BeforeEach
  void twoParts() throws IOException {
    run.output("part-0", "10\ta\n10\tb\n9\tc\n").output("part-1", "1\t\u00C3\u00A9\n2\tc");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count     | 2        | 3..     | The output has 2 files matching part-*, but must have at least 3.
          lines     | 2..3     | ..2     | part-0 has 3 lines
          everyLine | \\d+\\t. | \\d\\t. | part-0:2  10\tb
          noLine    | c        | .*c     | part-1:2  2\tc
          someLine  | .*c      | .*a     | part-1
          sorted    | true     | numeric | part-0:3  "9" comes after "10"
          """)
  void aRuleOnFilesHoldsOrFails(String element, String holds, String fails, String line)
      throws IOException {
    assertThat(fileRule(element, holds).findings()).isEmpty();
    assertThat(fileRule(element, fails).message()).contains(line);
  }

  @Test
  void keysAscendByBytesOrAsNumbers() throws IOException {
    run.output("part-0", "-1.5\n9\tz\n9\ta\n1e1\n");
    assertThat(fileRule("sorted", "numeric").findings()).isEmpty();
    assertThat(fileRule("sorted", "true").findings()).containsExactly("sorted");

    run.output("part-0", Raw.of("z\n\uFF21\n\uD83D\uDE00\n"));
    assertThat(fileRule("sorted", "true").findings()).isEmpty();
    assertThat(fileRule("sorted", "numeric").message()).contains("part-0:1  \"z\" is not a number");
  }

  @Test
  void aPathMustMatchSomeFileAndEveryFileSomePath() throws IOException {
    run.rules("<files><file><path>part-0</path></file><file><path>other</path></file></files>");

    assertThat(run.findings()).containsExactly("unlisted-file", "file-count");
  }

  @Test
  void totalLinesCountsAllFiles() throws IOException {
    assertThat(run.rules("<totalLines>5</totalLines>").findings()).isEmpty();
    assertThat(run.rules("<totalLines>6..9</totalLines>").message())
        .containsExactly("The output has 5 lines, but must have 6 to 9.");
  }

  @Test
  void aKeyMayRepeatOnlyWithinOneFile() throws IOException {
    assertThat(run.rules("<keysInOneFile>true</keysInOneFile>").findings()).isEmpty();
    assertThat(run.output("part-2", "9\tx\n").output("part-3", "9\n").message())
        .containsExactly(
            "No key may be in two files, but this rule is broken by 1 key.",
            "\"9\" is in part-0:3 and part-2:1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          READ                     |        | 7 |
          READ                     | second | 4 |
          com.acme.Job$Rows:READ   |        | 7 |
          Job.Rows:READ            |        | 7 |
          other:BAD                |        | 2 |
          NEVER                    |        | 0 |
          READ                     |        | 4 | The counter READ is 7, but must be 4.
          ows:READ                 |        | 7 | was never set
          READ                     | third  | 0 | submitted no job with that name
          BAD                      |        | 3 | exists in several groups
          """)
  void aCounterIsInRange(String name, String job, int value, String failure) throws IOException {
    String rows = "com.acme.Job$Rows";
    run.jobs =
        List.of(
            SampleRun.job("first", null, new Counter(rows, "READ", 3), new Counter(rows, "BAD", 1)),
            SampleRun.job(
                "second", null, new Counter(rows, "READ", 4), new Counter("other", "BAD", 2)));
    run.rules(
        "<counters><counter><name>%s</name><value>%s</value>%s</counter></counters>"
            .formatted(name, value, job == null ? "" : "<job>" + job + "</job>"));

    if (failure == null) {
      assertThat(run.findings()).isEmpty();
    } else {
      assertThat(run.message().get(0)).contains(failure);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Rows:MALFROMED, counter, true",
    "Job.Rows:ELSE, counter, true",
    "MALFROMED, counter-name, false",
    "other:BDA, counter-name, false",
    "another:BAD, counter-name, false",
    "MALFORMED, , false",
    "Rows:MALFORMED, , false",
    "other:TIMEOUTS, , false"
  })
  void aCounterThatPassesAsZeroMustBeSpeltRight(String name, String finding, boolean fails)
      throws IOException {
    run.jobs = List.of(SampleRun.job("first", null, new Counter("other", "BAD", 2)));
    run.observations =
        List.of(
            new Observation.CounterEnum("com.acme.Job$Rows", List.of("MALFORMED", "MALFORMED2")));
    run.rules("<counters><counter><name>" + name + "</name><value>0</value></counter></counters>");

    assertThat(run.findings()).isEqualTo(finding == null ? List.of() : List.of(finding));
    assertThat(run.verify().failed()).isEqualTo(fails);
    run.allowed = Set.of("counter-name");
    assertThat(run.findings()).hasSize(fails ? 1 : 0);
  }

  @Test
  void manyBreachesMakeOneShortFinding() throws IOException {
    run.output("part-0", ("x".repeat(1000) + "\n").repeat(1000));

    assertThat(fileRule("noLine", "x+").message())
        .hasSize(10)
        .endsWith("... and 992 more")
        .allMatch(line -> line.length() < 200);
  }

  @Test
  void refusesALinePastTheLimit() throws IOException {
    run.output("part-0", "x".repeat(TextFile.LINE_LIMIT) + "\n");
    assertThat(fileRule("noLine", "y").findings()).isEmpty();

    run.output("part-0", "x".repeat(TextFile.LINE_LIMIT + 1) + "\n");
    assertThat(run.message().get(1)).startsWith("part-0 has a line longer than 16 MiB");
  }

  private SampleRun fileRule(String element, String value) {
    return run.rules(
        "<files><file><path>part-*</path><%1$s>%2$s</%1$s></file></files>"
            .formatted(element, value));
  }

  @Test
  void aLargeOutputIsReportedInTheOrderOfItsFiles() throws IOException {
    run.files.clear();
    run.rules("<files><file><path>*</path><everyLine>a+</everyLine></file></files>");
    run.output("a", "aaaaaaaaa\n".repeat(500_000) + "late\n").output("b", "early\n".repeat(20));

    assertThat(run.message().subList(1, 3)).containsExactly("a:500001  late", "b:1  early");
    assertThat(run.message()).endsWith("... and 13 more");

    run.rules("<files><file><path>*</path><everyLine>(a|b)*</everyLine></file></files>");
    assertThat(run.output("b", "ab".repeat(400_000)).findings()).containsExactly("regex-too-deep");
  }
}
