package dev.partwise.protocol.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
  private final Secrets secrets =
      new Secrets(Map.of("hunter2", "${a}", "hunter2-and-more", "${b}"));

  @ParameterizedTest
  @CsvSource({
    "with hunter2 twice hunter2, with ${a} twice ${a}",
    "hunter2-and-more, ${b}",
    "a line that is cut at hunte..., a line that is cut at ${b}...",
    "a hunter..., a ${b}...",
    "a hunter goes on, a hunter goes on"
  })
  void aSecretIsHiddenAlsoWhereItsLineIsCut(String text, String shown) {
    assertThat(secrets.hideIn(text)).isEqualTo(shown);
  }
}
