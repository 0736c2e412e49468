package dev.partwise.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JvmSettingsTest {
  @ParameterizedTest
  @CsvSource({", 2, 2", ", 16, 4", "3, 2, 3", "0, 2, 1", "' 1C ', 6, 6", "0.5C, 6, 3", ".1C, 2, 1"})
  void forkCountIsReadAsSurefireReadsIt(String text, int cores, int count) {
    assertThat(JvmSettings.forkCount(text, cores)).isEqualTo(count);
  }

  @ParameterizedTest
  @ValueSource(strings = {"two", "-1", "1.5", "C", "99999999999"})
  void anythingElseIsRefused(String text) {
    assertThatThrownBy(() -> JvmSettings.forkCount(text, 2))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageContainingAll("forkCount", text);
  }
}
