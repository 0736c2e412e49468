package dev.partwise.check.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.WithSampleRun;
import dev.partwise.check.compare.text.TextFile;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputDiffersTest extends WithSampleRun {
  @Test
  void showsChangedLinesWithTheirNumbers() throws IOException {
    assertThat(run.both("a", "k\t1\nl\t2\nm\t3\n", "k\t1\nl\t5\nm\t3\nn\t4\n").message())
        .containsExactly(
            "The output differs from expected/.",
            "a: 1 line missing (-), 2 lines not expected (+):",
            "  - 2  l\t2",
            "  + 2  l\t5",
            "  + 4  n\t4");
  }

  @Test
  void followsLinesIntoARenamedFile() throws IOException {
    assertThat(run.expected("old", "1\n2\n").output("new", "1\n2\n").message())
        .endsWith("2 lines moved from old to new:", "  1", "  2");
  }

  @Test
  void namesAnEmptyLine() throws IOException {
    assertThat(run.both("a", "1\n\n", "1\n").message()).endsWith("  - 2  (empty)");
  }

  @Test
  void saysWhenOnlyTheOrderDiffers() throws IOException {
    assertThat(run.both("a", "1\n2\n3\n", "1\n3\n2\n").message())
        .containsExactly(
            "The output has the same lines as expected/, but in another order.",
            "a: only the order differs, first at line 2:",
            "  - 2  2",
            "  + 2  3",
            "If the order of lines does not matter, put <order>any</order> in the job's <expect>.");
  }

  @Test
  void saysWhenTheLastLineFeedIsLost() throws IOException {
    assertThat(run.both("a", "1\n", "1").message()).endsWith("a: the last line has no line feed.");
  }

  @Test
  void givesTheOffsetInABinaryFile() throws IOException {
    assertThat(run.both("a", "\0\1\2", "\0\1\3").message())
        .endsWith("a is binary, and first differs at byte 3.");
  }

  @Test
  void showsTheDifferentPartOfALongLine() throws IOException {
    String half = "x".repeat(5_000_000);

    assertThat(run.both("a", half + "old" + half, half + "new" + half).message())
        .allMatch(line -> line.length() < 200)
        .anyMatch(line -> line.contains("xoldx"))
        .anyMatch(line -> line.contains("xnewx"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "<order>any</order>",
        "<masks><mask>@\\d</mask></masks>",
        "<tolerance>0.5</tolerance>"
      })
  void showsWhereEachLongLineDiffers(String rules) throws IOException {
    String forgiven =
        rules.contains("mask") ? "@2 1.0" : rules.contains("tolerance") ? "@1 1.1" : "@1 1.0";
    String middle = " " + "x".repeat(400);
    run.rules(rules)
        .both(
            "a",
            "k\t@1 1.0" + middle + "old\nl\t@1 1.0" + middle + "was\n",
            "k\t" + forgiven + middle + "new\nl\t" + forgiven + middle + "now\n");

    assertThat(String.join("\n", run.message()))
        .containsSubsequence("xold", "xnew", "xwas", "xnow");
  }

  @Test
  void comparesBytesPastTheLineLimit() throws IOException {
    String line = "x".repeat(TextFile.LINE_LIMIT + 1);

    assertThat(run.both("a", line, line).findings()).isEmpty();
    assertThat(run.output("a", line + "y").message().get(1)).contains("longer than 16 MiB");
  }

  @Test
  void staysShortWhenEverythingDiffers() throws IOException {
    for (int i = 0; i < 50; i++) {
      String next = ("moved " + (i + 1) % 50 + "\n").repeat(50);
      run.both("part-" + i, ("moved " + i + "\nold\n").repeat(50), next + "new\n".repeat(50));
    }

    assertThat(run.message())
        .hasSizeLessThan(70)
        .contains(
            "2,100 more lines moved between other files.",
            "4,200 more lines missing or not expected in other files.");
  }

  @Test
  void quotesAnIdThatAShellWouldSplit() throws IOException {
    run.both("a", "1\n", "2\n").id = "phones/it's $new";

    assertThat(run.verify().findings().get(0).advice()).endsWith("job='phones/it'\\''s $new'");
  }

  @Test
  void bringsLinesTogetherByKeyWhereOrderIsFree() throws IOException {
    run.rules("<order>any</order>").both("a", "k\t1\nl\t2\n", "l\t3\nk\t0\nk\t4\n");

    assertThat(run.message())
        .endsWith("  - 1  k\t1", "  + 2  k\t0", "  + 3  k\t4", "  - 2  l\t2", "  + 1  l\t3");
  }
}
