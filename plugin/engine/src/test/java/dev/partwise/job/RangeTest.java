package dev.partwise.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RangeTest {
  @ParameterizedTest
  @CsvSource({
    "3, 3",
    "1.., at least 1",
    "..5, at most 5",
    "2..4, 2 to 4",
    "2 .. 4, 2 to 4",
    "3..3, 3",
    "-2..-1, -2 to -1",
    "10000000000, 10000000000"
  })
  void reads(String text, String inWords) {
    assertThat(Range.parse(text)).hasToString(inWords);
  }

  @Test
  void includesBothEnds() {
    assertThat(IntStream.rangeClosed(0, 6).filter(Range.parse("2..4")::contains))
        .containsExactly(2, 3, 4);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "..",
        "4..2",
        "2-4",
        "1...5",
        "1..2..3",
        "1.5",
        "1,000",
        ">=1",
        "1..*",
        "99999999999999999999"
      })
  void refuses(String text) {
    assertThatThrownBy(() -> Range.parse(text)).isInstanceOf(IllegalArgumentException.class);
  }
}
