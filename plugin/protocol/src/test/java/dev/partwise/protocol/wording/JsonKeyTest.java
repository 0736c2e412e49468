package dev.partwise.protocol.wording;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonKeyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"city":"york","total":437}       | york
      {"a\\":b":"x,\\"}\\\\","n":1} | x,"}\\
      {"n":-1.5}                        | -1.5
      {"key":{"a":[1,"]"]},"value":2}   | {"a":[1,"]"]}
      {"a":null,"b":1}                  | null
      """)
  void theKeyIsTheFirstField(String record, String key) {
    assertThat(Raw.key(record, true)).isEqualTo(key);
    assertThat(Raw.key(record, false)).isEqualTo(record);
  }
}
