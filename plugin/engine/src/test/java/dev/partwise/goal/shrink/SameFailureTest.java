package dev.partwise.goal.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Checks;
import dev.partwise.check.SampleRun;
import dev.partwise.check.Verdict;
import dev.partwise.check.WithSampleRun;
import dev.partwise.protocol.Clue;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SameFailureTest extends WithSampleRun {
  @Test
  void aMapperMustFailOnTheSameRecordWhereverThatNowIs() throws IOException {
    SameFailure whole = new SameFailure(crashed("a.txt:41", "12;x", null), false);

    assertThat(whole.hints().places()).containsExactly("a.txt:41");
    assertThat(whole.isShownBy(crashed("a.txt:1", "12;x", null))).isTrue();
    assertThat(whole.isShownBy(crashed("a.txt:41", "13;x", null))).isFalse();
  }

  @Test
  void aReducerMustFailOnTheSameKeyEvenIfThatLooksLikeTheMessage() throws IOException {
    SameFailure whole =
        new SameFailure(crashed("", "key a, value b, value 7", "a, value b"), false);

    assertThat(whole.hints().keys()).containsExactly("a, value b");
    assertThat(whole.isShownBy(crashed("", "key a, value b, value 8", "a, value b"))).isTrue();
    assertThat(whole.isShownBy(crashed("", "key a, value b", "a"))).isFalse();
  }

  @Test
  void theSameRuleMustTurnDownTheSameKey() throws IOException {
    SameFailure whole = new SameFailure(checked("a", "fig\tx\n"), false);

    assertThat(whole.hints().keys()).containsExactly("fig");
    assertThat(whole.isShownBy(checked("a", "plum\tx\nfig\ty\n"))).isTrue();
    assertThat(whole.isShownBy(checked("a", "plum\tx\n"))).isFalse();
    assertThat(whole.isShownBy(checked("b", "fig\tx\n"))).as("another rule").isFalse();
    assertThat(whole.isShownBy(checked("a", "fig\t1\n"))).isFalse();
  }

  private Verdict crashed(String place, String record, String key) throws IOException {
    run.jobs = List.of(SampleRun.job("phones", SampleRun.thrown("bad row")));
    run.observations = List.of(new Clue.FailedOn("map 0", place, record, key));
    return run.check(Checks.of());
  }

  private Verdict checked(String file, String lines) throws IOException {
    String rule = "<file><path>%s</path><everyLine>.*\\d</everyLine></file>";
    return run.rules("<files>" + rule.formatted("a") + rule.formatted("b") + "</files>")
        .output("a", "")
        .output("b", "")
        .output(file, lines)
        .check(Checks.of());
  }
}
