package dev.partwise.check;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.goal.CheckGoal;
import dev.partwise.goal.record.RecordGoal;
import dev.partwise.goal.verify.VerifyGoal;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.OutputFile.Content;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckerTest extends WithSampleRun {
  private static final Observation WARNING =
      new ObservedFault(Finding.warning("outside-committer", "", List.of(), null), "x");

  @ParameterizedTest
  @ValueSource(strings = {"", "<order>any</order>", "<keysInOneFile>false</keysInOneFile>"})
  void onlyVerifyFailsAJobThatNothingChecks(String rules) throws IOException {
    run.rules(rules).output("a", "1\n");

    assertThat(run.findings()).containsExactly("unchecked");
    assertThat(run.check(CheckGoal.CHECKS).failed()).isFalse();
    assertThat(run.check(CheckGoal.CHECKS).notes())
        .contains("If the output is correct, record it: mvn hadoop:record -Dhadoop.job=phones");
    assertThat(run.check(RecordGoal.CHECKS).findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <everyLine>x</everyLine>                 |                                  | true
          <noLine>x</noLine><count>0..</count>     |                                  | true
          <sorted>true</sorted>                    | <keysInOneFile>true</keysInOneFile> | true
          <sorted>true</sorted>                    | <totalLines>..5</totalLines>     | false
          <everyLine>x</everyLine><lines>0</lines> |                                  | false
          <everyLine>x</everyLine><count>1</count> |                                  | false
          <count>1..</count>                       |                                  | false
          <noLine>x</noLine> | <counters><counter><name>N</name><value>0</value></counter></counters> | false
          """)
  void rulesThatMetNoLineCheckedNothing(String onFile, String beside, boolean unchecked)
      throws IOException {
    run.rules(
            "<files><file><path>a</path>"
                + onFile
                + "</file></files>"
                + requireNonNullElse(beside, ""))
        .output("a", "");

    assertThat(run.findings()).isEqualTo(unchecked ? List.of("unchecked") : List.of());
    assertThat(run.check(CheckGoal.CHECKS).failed()).isFalse();
    assertThat(run.expected("a", "").findings()).isEmpty();
  }

  @Test
  void recordingDoesNotEmptyAFolderUnlessEmptyIsRight() throws IOException {
    run.both("a", "1\n", "");

    assertThat(run.check(RecordGoal.CHECKS).findings())
        .extracting(Finding::id)
        .containsExactly("empty-output");
    assertThat(run.rules("<totalLines>0..</totalLines>").check(RecordGoal.CHECKS).failed())
        .isFalse();
  }

  @Test
  void recordingAppliesRulesButDoesNotCompare() throws IOException {
    run.both("a", "1\n", "2\n");

    assertThat(run.check(RecordGoal.CHECKS).failed()).isFalse();
    assertThat(run.rules("<totalLines>2</totalLines>").check(RecordGoal.CHECKS).failed()).isTrue();
  }

  @Test
  void anotherInputKeepsOnlyTheRulesForAnyInput() throws IOException {
    run.input = new JobPlan.Input.Overridden("data", List.of("expected/"));
    run.both("a", "1\n", "2\n");
    run.rules("<files><file><path>a</path><lines>9</lines><noLine>x</noLine></file></files>");

    assertThat(run.findings()).isEmpty();
    assertThat(run.verify().notes())
        .containsExactly(
            "This input is not the sample, so the output was not compared with expected/.");
    assertThat(run.output("a", "x\n").findings()).containsExactly("no-line");
  }

  @Test
  void aFailedJobGetsNoOutputDifferencesUnlessItsFailureIsAllowed() throws IOException {
    run.expected("a", "1\n").jobs = List.of(SampleRun.job("phones", SampleRun.thrown("boom")));
    assertThat(run.findings()).containsExactly("job-failed");

    run.allowed = Set.of("job-failed");
    assertThat(run.findings()).containsExactly("output-differs");
    assertThat(run.output("a", "1\n").findings()).isEmpty();
  }

  @Test
  void aWarningFailsOnlyOnRequest() throws IOException {
    run.both("a", "", "").observations = List.of(WARNING);

    assertThat(run.verify().failed()).isFalse();
    assertThat(new Checker(VerifyGoal.CHECKS, true).check(run.plan(), run.outcome()).failed())
        .isTrue();
  }

  @Test
  void saysWhatAClusterHides() throws IOException {
    run.rules("<files><file><path>a</path></file></files>").add("a", 7, new Content.NotFetched());
    run.observed = false;

    assertThat(Checker.readsContent(run.plan())).isFalse();
    assertThat(run.findings()).isEmpty();
    assertThat(run.verify().notes()).singleElement().asString().contains("unclosed-file");
    assertThat(run.verify().files().get(0).actual()).isEqualTo(new FileRow.Size(7, false));
  }

  @Test
  void neverPassesContentThatItDidNotSee() throws IOException {
    run.rules("<totalLines>0..</totalLines>").add("a", 7, new Content.NotFetched());

    assertThat(Checker.readsContent(run.plan())).isTrue();
    assertThat(run.findings()).containsExactly("unreadable-file");
  }

  @Test
  void aTruncatedArchiveIsOneFinding() throws IOException {
    run.expected("a.gz.txt", "1\n").add("a.gz", 7, new Content.Unreadable("Unexpected end"));

    assertThat(run.message())
        .containsExactly("1 file of the output cannot be read.", "a.gz: Unexpected end");
  }

  @Test
  void aRegexThatOverflowsTheStackIsAFinding() throws IOException {
    run.rules("<files><file><path>a</path><everyLine>(a|b)*</everyLine></file></files>");

    assertThat(run.output("a", "ab".repeat(500_000)).findings()).containsExactly("regex-too-deep");
  }

  @Test
  void recordingIsNotOfferedWhereItWouldBeRefused() throws IOException {
    run.output("a", "1\n").rules("<totalLines>2</totalLines>").expected("a", "1\n2\n");
    assertThat(run.verify().findings().get(1).fix()).contains("fix the other errors, then");
  }

  @Test
  void aJobWithAFailingFindingIsNotCalledUncheckedToo() throws IOException {
    run.output("a", "1\n").observations = List.of(WARNING);

    for (Checks checks : List.of(CheckGoal.CHECKS, VerifyGoal.CHECKS)) {
      Verdict verdict = new Checker(checks, true).check(run.plan(), run.outcome());
      assertThat(verdict.findings()).extracting(Finding::id).containsExactly("outside-committer");
      assertThat(verdict.notes()).noneMatch(note -> note.contains("hadoop:record"));
    }
  }
}
