package dev.partwise.check.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.WithSampleRun;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests which outputs match an {@code expected/} folder. */
class MatchingTest extends WithSampleRun {
  private static final String BOM = "\u00EF\u00BB\u00BF";
  private static final String MASK = "<masks><mask>\\d\\d:\\d\\d</mask></masks>";
  private static final String TOLERANCE = "<tolerance>0.1</tolerance>";

  static Stream<Arguments> contents() {
    return Stream.of(
        matches("", "a\r\nb\r\n", "a\nb\n"),
        matches("", BOM + "a\r\nb", "a\nb\n"),
        matches("", BOM, ""),
        matches("", "a\r\nb", "a\r\nb\r\n"),
        matches("", BOM + "a\nb", BOM + "a\nb\n"),
        differs("", "a\nb\n", "a\r\nb\r\n"),
        differs("", "a\r\nb\r\n", "a\r\nb\n"),
        differs("", "a\n", BOM + "a\n"),
        differs("", "a\n", "a"),
        differs("", "a\n\n", "a\n"),
        differs("", "\n", ""),
        differs("", "a \n", "a\n"),
        differs("", "a\rb\r", "a\nb\n"),
        differs("", "a\na\nb\n", "a\nb\nb\n"),
        differs("", "\u00FF\n", "\u00FE\n"),
        differs("", "x".repeat(5000) + "a\n", "x".repeat(5000) + "b\n"),
        differs("", "1.0\n", "1.00\n"),
        matches("", "\0\r\n", "\0\r\n"),
        differs("", "\0\r\n", "\0\n"),
        matches(MASK, "at 10:15 \u00FF\n", "at 23:59 \u00FF\n"),
        differs(MASK, "at 10:15 \u00FF\n", "at 23:59 \u00FE\n"),
        differs(MASK, "at 10:15 a\n", "at 23:59 b\n"),
        matches(TOLERANCE, "a\t0.3,-1,1e2ms\n", "a\t0.4,-1.05,100.01ms\n"),
        matches(TOLERANCE, "a\t0.0\n", "a\t-1.0E-5\n"),
        differs(TOLERANCE, "a\t0.3\n", "a\t0.41\n"),
        differs(TOLERANCE, "a\t1\n", "b\t1\n"),
        differs(TOLERANCE, "a\t1\n", "a\t1\t1\n"),
        differs(TOLERANCE, "a\t1\n", "a\tNaN\n"),
        differs(TOLERANCE, "9007199254740992\n", "9007199254740993\n"),
        differs(TOLERANCE, "1e999999999\n", "1\n"),
        differs("<tolerance>5</tolerance>", "user1\t1\n", "user2\t1\n"),
        differs(TOLERANCE, "10.0.0.1\n", "10.0.0.2\n"),
        matches(MASK + TOLERANCE, "10:15 1.0\n", "11:00 1.1\n"));
  }

  @ParameterizedTest
  @MethodSource("contents")
  void contentMatchesInEitherOrderOrInNeither(
      String rules, String expected, String output, boolean fails) throws IOException {
    run.both("a", expected, output);

    assertThat(run.rules(rules).verify().failed()).isEqualTo(fails);
    assertThat(run.rules(rules + "<order>any</order>").verify().failed()).isEqualTo(fails);
  }

  @Test
  void anyOrderHoldsWithinEachFile() throws IOException {
    assertThat(run.both("a", "1\r\n2\r\n", "2\n1\n").findings()).containsExactly("output-differs");
    assertThat(run.rules("<order>any</order>").findings()).isEmpty();
    assertThat(run.both("b", "3\n", "1\n").output("a", "2\n3\n").verify().failed()).isTrue();
  }

  @Test
  void concatenatedPartsMayBeCutElsewhere() throws IOException {
    run.both("x/part-r-00000", "1\n2", "1\n").both("x/part-r-00001", BOM + "3\r\n", "2\n3\n");
    assertThat(run.verify().failed()).isTrue();
    assertThat(run.rules("<order>concatenated</order>").findings()).isEmpty();

    assertThat(run.output("x/part-r-00001", "3\n2\n").verify().failed()).isTrue();
    run.output("x/part-r-00001", "2\n").both("y/part-r-00000", "", "3\n");
    assertThat(run.verify().failed()).isTrue();
  }

  @Test
  void emptyAndHiddenFilesCountButBookkeepingDoesNot() throws IOException {
    run.both("x/a", "1\n", "1\n").expected("x/_SUCCESS", "").expected("x/.a.crc", "?");
    assertThat(run.findings()).isEmpty();

    run.expected("_hidden", "").output("empty", "");
    assertThat(run.message()).endsWith("1 file missing: _hidden", "1 file not expected: empty");
  }

  @Test
  void anEncodedFileIsComparedWithItsText() throws IOException {
    assertThat(run.decoded("a.gz", "1\n").expected("a.gz.txt", "1\r\n").findings()).isEmpty();
    assertThat(run.decoded("a.gz", "2\n").verify().failed()).isTrue();
  }

  @Test
  void aTextFileThatBecomesASequenceFileDiffers() throws IOException {
    assertThat(run.expected("a", "1\n").decoded("a", "1\n").message())
        .contains("a is compressed or a SequenceFile, so expected/ must store its lines as a.txt");
  }

  private static Arguments matches(String rules, String expected, String output) {
    return Arguments.of(rules, expected, output, false);
  }

  private static Arguments differs(String rules, String expected, String output) {
    return Arguments.of(rules, expected, output, true);
  }
}
