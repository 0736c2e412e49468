package dev.partwise.check.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.WithSampleRun;
import dev.partwise.protocol.Detail;
import java.io.IOException;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LooserOrdersTest extends WithSampleRun {
  private static final String UUID = "0b0e4f3c-1111-4222-8333-44445555666";

  @ParameterizedTest
  @CsvSource({"a 1;a 2;b 3, true", "a 2;a 1;b 3, true", "b 3;a 1;a 2, false", "a 1;a 1;b 3, false"})
  void byKeyLeavesOnlyTheLinesOfAKeyOpen(String output, boolean passes) throws IOException {
    run.rules("<order>by-key</order>").both("f", lines("a 1;a 2;b 3"), lines(output));

    assertThat(run.findings().isEmpty()).isEqualTo(passes);
  }

  @ParameterizedTest
  @CsvSource({"b 2;a 1, a 1, true", "a 1;a 1, b 2, true", "a 1;b 2, b 2, false", "a 1, b 2, false"})
  void anywhereCountsLinesInAnyFiles(String first, String second, boolean passes)
      throws IOException {
    run.rules("<order>anywhere</order>").expected("part-r-00000", lines("a 1;a 1;b 2"));
    run.output("x/one", lines(first)).output("two", lines(second));

    assertThat(run.findings().isEmpty()).isEqualTo(passes);
  }

  @Test
  void anywhereStillPairsBinaryFilesByName() throws IOException {
    run.rules("<order>anywhere</order>").expected("a.bin", "\0").output("b.bin", "\0");

    assertThat(run.message()).contains("1 file missing: a.bin");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a 1;a 2 | a 2;a 1 | <order>by-key</order>",
        "a 1;b 2 | b 2;a 1 | <order>any</order>",
        "a 0.3 | a 0.30000000000000004 | <tolerance>1e-9</tolerance>",
        "a 1.3969838619232178E-9 | a 9.313225746154785E-10 | <tolerance>1e-6</tolerance>",
        "a 0.3;b 1 | b 1;a 0.29999999999999993 | <order>any</order><tolerance>1e-9</tolerance>",
        "a 2024-03-01T10:00:00Z | a 2024-03-02T11:00:05.123Z | <masks><mask>\\d{4}[-/]",
        "a " + UUID + "1 | a " + UUID + "2 | <masks><mask>\\p{XDigit}{8}"
      })
  void theElementThatForgivesADifferenceIsOfferedAndWorks(
      String expected, String output, String start) throws IOException {
    run.both("f", lines(expected), lines(output));

    String advice = run.message().get(run.message().size() - 1);
    assertThat(advice).contains("put " + start);
    assertThat(run.rules(advice.replaceAll(".* put | in the job's.*", "")).findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "a 0.3, a 0.3001",
    "a 1.0E-12, a 2.0E-12",
    "a 1700000000000, a 1700000000001",
    "a 1 " + UUID + "1, a 2 " + UUID + "2"
  })
  void aWrongNumberIsNeverForgiven(String expected, String output) throws IOException {
    assertThat(run.both("f", lines(expected), lines(output)).message())
        .noneMatch(line -> line.contains("<expect>"));
  }

  @Test
  void norIsAMisroutedKey() throws IOException {
    run.both("f", UUID + "1\n", UUID + "2\n").both("g", UUID + "2\n", UUID + "1\n");

    assertThat(run.message()).noneMatch(line -> line.contains("<expect>"));
  }

  private static String lines(String text) {
    return text.replace(' ', '\t').replace(';', '\n') + "\n";
  }

  @Test
  void theTraceCommandIsQuotedForTheRegexAndTheShell() throws IOException {
    run.both("f", "it's (a).b\t1\n", "it's (a).b\t2\n");

    assertThat(run.verify().findings().get(0).details())
        .contains(
            new Detail.Text(
                "To trace the first differing key back to its input: mvn hadoop:trace -Dhadoop.job=phones '-Dhadoop.match=it'\\''s \\(a\\)\\.b'"));
  }
}
