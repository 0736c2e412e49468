package dev.partwise.protocol.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  private static final List<String> KNOWN = List.of("input", "args", "arg", "timeoutSeconds");

  @ParameterizedTest
  @CsvSource({
    "inptu, input",
    "INPUT, input",
    "arg, arg",
    "argss, args",
    "timeout-second, timeoutSeconds"
  })
  void offersTheNearestNameFirst(String typed, String meant) {
    assertThat(Spelling.advice(typed, KNOWN))
        .startsWith("Did you mean " + meant + "? Known: input, ");
  }

  @Test
  void onlyListsTheNamesWhenNoneIsNear() {
    assertThat(Spelling.advice("output", KNOWN))
        .isEqualTo("Known: input, args, arg, timeoutSeconds.");
  }
}
