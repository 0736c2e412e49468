package dev.partwise.worker.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Thrown;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest {
  @Test
  void readsTheCausesAndTheInnermostFrameOfTheUser() {
    Thrown thrown =
        parse(
            """
            Error: java.lang.IllegalStateException: Bad record at 0
            \tat com.acme.Parser.map(Parser.java:21)
            \tat org.apache.hadoop.mapreduce.Mapper.run(Mapper.java:146)
            Caused by: java.lang.NumberFormatException: For input string: "a: b"
            \tat java.base/java.lang.Integer.parseInt(Integer.java:668)
            \tat com.acme.Parser$Row.<init>(Parser.java:19)
            \tat com.acme.Parser.map(Parser.java:18)
            \t... 9 more
            """);
    assertThat(thrown.causes())
        .containsExactly(
            new Thrown.Cause("java.lang.IllegalStateException", "Bad record at 0"),
            new Thrown.Cause("java.lang.NumberFormatException", "For input string: \"a: b\""));
    assertThat(thrown.userFrame()).isEqualTo("com.acme.Parser$Row.<init>(Parser.java:19)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ": two\nlines", ": see com.acme.Other: there"})
  void keepsAMessageWhole(String rest) {
    Thrown thrown =
        parse("Error: java.io.IOException" + rest + "\n\tat org.other.Lib.call(Lib.java:1)\n");
    assertThat(thrown.root()).hasToString("java.io.IOException" + rest);
    assertThat(thrown.userFrame()).isNull();
  }

  @Test
  void readsAnExceptionOfTheDefaultPackage() {
    Thrown thrown = parse("Error: BadRecord: line 3\n\tat Parser.map(Parser.java:1)\n");
    assertThat(thrown.root()).isEqualTo(new Thrown.Cause("BadRecord", "line 3"));
  }

  @Test
  void passesOnWhatYarnSaysInWords() {
    String words = "Container is running beyond physical memory limits. Killing container.";
    assertThat(parse(words).causes()).containsExactly(new Thrown.Cause("YARN", words));
  }

  private static Thrown parse(String text) {
    return Diagnostics.parse(text, name -> name.startsWith("com.acme."));
  }
}
