package dev.partwise.goal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Checks;
import dev.partwise.check.SampleRun;
import dev.partwise.check.Verdict;
import dev.partwise.check.WithSampleRun;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.ScriptedRunner;
import dev.partwise.job.Against;
import dev.partwise.job.ClassPath;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.report.DetailLines;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VersionCheckTest extends WithSampleRun {
  private SampleRun other;
  private int runsOfTheOther;

  @BeforeEach
  void newOtherRun() {
    other = new SampleRun(root);
  }

  @Test
  void theSameOutputPassesAndIsCalledThat() throws IOException {
    run.output("part", "a\t1\n");
    other.output("part", "a\t1\n");

    Verdict verdict = compare(revision());

    assertThat(verdict.findings()).isEmpty();
    assertThat(verdict.notes()).singleElement().asString().contains("matches that of HEAD");
  }

  @Test
  void keysAreCountedByHowTheyDiffer() throws IOException {
    run.output("part", "a\t1\nb\t2\nd\t4\n");
    other.output("part", "a\t1\nb\t3\nc\t3\ne\t5\n");

    assertThat(only(compare(revision())))
        .contains(
            "versions-differ",
            "Keys: 1 only in this build, 2 only in the other output, 1 changed.");
  }

  @Test
  void twoEmptyOutputsShowNothingUnlessTheJobCounts() throws IOException {
    assertThat(only(compare(revision()))).contains("not-compared", "Both outputs are empty");

    run.jobs = counting(3);
    other.jobs = counting(3);
    assertThat(compare(revision()).findings()).isEmpty();

    other.jobs = counting(4);
    assertThat(only(compare(revision()))).contains("versions-differ", "its counters were compared");
  }

  @Test
  void aFailureOfTheOtherVersionIsADifferenceAndAMissingDriverIsNot() throws IOException {
    run.output("part", "a\t1\n");
    other.jobs = List.of(SampleRun.job("phones", SampleRun.thrown("bad row")));
    assertThat(only(compare(revision())))
        .contains("versions-differ", "The job fails in HEAD", "bad row");

    other.end = new DriverEnd.NotFound(false, List.of());
    assertThat(only(compare(revision())))
        .contains("not-compared", "HEAD lacks the driver com.acme.PhoneJob");
  }

  @Test
  void aJobThatChangesSomethingElseIsNotRunASecondTime() throws IOException {
    run.output("part", "a\t1\n").observations =
        List.of(new Observation.WroteOutside("wrote /data/report"));

    assertThat(only(compare(revision()))).contains("not-compared", "wrote /data/report");
    assertThat(runsOfTheOther).isZero();
  }

  @Test
  void aFolderMayHaveTheLinesInAnyFileThatIsNotHidden() throws IOException {
    run.output("part", "a\t1\nb\t2\n");
    other.output("x.csv", "b\t2\n").output("y.csv", "a\t1\n").output("_committed_17", "{}");
    Against folder = new Against.Folder("spark", root);
    assertThat(compare(folder).findings()).isEmpty();

    other.output("y.csv", "").output("_rejected/y.csv", "a\t1\n");
    assertThat(only(compare(folder))).contains("versions-differ", "_rejected");
  }

  private static List<SubmittedJob> counting(long lines) {
    return List.of(
        SampleRun.job("phones", null, new SubmittedJob.Counter("input", "LINES", lines)));
  }

  private static Against revision() {
    ClassPath none = ClassPath.of(List.of(), List.of(), List.of());
    return new Against.Revision("HEAD", none, none, List.of(), List.of(), false);
  }

  private Verdict compare(Against against) throws IOException {
    JobEngine engine =
        ScriptedRunner.engine(
            run.plan(),
            variant -> {
              runsOfTheOther++;
              return other.outcome();
            });
    return new VersionCheck(engine, against, List.of("-Dhadoop.against=" + against.name()))
        .compare(run.check(Checks.of()));
  }

  private static String only(Verdict verdict) {
    assertThat(verdict.findings()).hasSize(1);
    return String.join("\n", DetailLines.of(List.of(verdict.findings().get(0).asDetail())));
  }
}
