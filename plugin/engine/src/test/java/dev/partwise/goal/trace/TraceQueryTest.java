package dev.partwise.goal.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.job.ConfigurationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceQueryTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ant | sales.txt:3 | Give hadoop.match or hadoop.line, not both.
          | sales.txt   | hadoop.line must be a file name and a line number, such as sales.txt:3, but it is "sales.txt".
          | sales.txt:0 | hadoop.line must be a file name and a line number, such as sales.txt:3, but it is "sales.txt:0".
      (a  |             | hadoop.match is not a regular expression: Unclosed group.
      """)
  void aQueryThatMakesNoSenseIsRefused(String match, String line, String message) {
    assertThatThrownBy(() -> TraceQuery.of(match, line))
        .isInstanceOf(ConfigurationException.class)
        .hasMessage(message);
  }

  @Test
  void theNumberFollowsTheLastColon() {
    assertThat(TraceQuery.of(null, "c:/data/sales.txt:41"))
        .isEqualTo(new TraceQuery(null, "c:/data/sales.txt", 41));
  }

  @Test
  void aFileIsNamedByWholePartsOfItsPath() {
    assertThat(TraceQuery.of(null, "sales.txt:1").namesFile("2024/sales.txt")).isTrue();
    assertThat(TraceQuery.of(null, "src/input/sales.txt:1").namesFile("sales.txt")).isTrue();
    assertThat(TraceQuery.of(null, "sales.txt:1").namesFile("resales.txt")).isFalse();
    assertThat(TraceQuery.of(null, "resales.txt:1").namesFile("sales.txt")).isFalse();
  }
}
