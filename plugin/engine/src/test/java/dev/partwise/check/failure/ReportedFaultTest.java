package dev.partwise.check.failure;

import static dev.partwise.check.failure.Runs.RETURNED;
import static dev.partwise.check.failure.Runs.SUCCEEDED;
import static dev.partwise.check.failure.Runs.fault;
import static dev.partwise.check.failure.Runs.find;
import static dev.partwise.check.failure.Runs.ids;
import static dev.partwise.check.failure.Runs.only;
import static dev.partwise.check.failure.Runs.outcome;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.report.DetailLines;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests how the faults that the worker reports become findings. */
class ReportedFaultTest {
  @Test
  void faultsAreListedByRankWhateverTheOrderInWhichTheyWereSeen() {
    assertThat(
            ids(
                seen(
                    fault("group-split", "A"), fault("broken-order", "B"), fault("not-utf8", "C"))))
        .containsExactly("broken-order", "not-utf8", "group-split");
  }

  @Test
  void eachSubjectGetsOneFindingAndOnlyTheFirstThreeDo() {
    Outcome outcome =
        seen(
            Stream.of("A", "A", "B", "C", "D")
                .map(type -> fault("not-utf8", type))
                .toArray(Observation[]::new));

    assertThat(find(outcome))
        .map(Finding::details)
        .map(DetailLines::of)
        .containsExactly(List.of("A"), List.of("B"), List.of("C"));
  }

  @Test
  void filesAreListedInOneFindingAndALongListIsCut() {
    Observation[] files =
        IntStream.range(0, 20)
            .mapToObj(i -> fault("unclosed-file", "f" + i))
            .toArray(Observation[]::new);

    assertThat(only(seen(files)))
        .contains("f0", "f4", "and more")
        .doesNotContain("f5")
        .containsOnlyOnce("Fix it.");
  }

  @Test
  void aFaultYieldsOnlyToOneThatFailsTheBuildForTheSameSubject() {
    Outcome outcome =
        seen(
            fault("outside-committer", "a").yieldingTo("overwritten-file"),
            fault("overwritten-file", "a"));

    assertThat(ids(outcome)).containsExactly("overwritten-file");
    assertThat(ids(outcome, "overwritten-file")).contains("outside-committer");
    assertThat(
            ids(
                outcome.with(
                    List.of(fault("outside-committer", "b").yieldingTo("overwritten-file")))))
        .contains("outside-committer");
  }

  private static Outcome seen(Observation... observations) {
    return outcome(RETURNED, List.of(SUCCEEDED), observations);
  }
}
