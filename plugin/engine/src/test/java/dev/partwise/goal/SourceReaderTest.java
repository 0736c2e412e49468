package dev.partwise.goal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceReaderTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      value = {
        "int n = 1; ! parse(line.split(\",\")); ! parse(line.split(\",\"));",
        "String password = ! reveal(\"hunter2\"); ! reveal(\"***\");",
        "int n = 1; ! dbPass = read(\"hunter2\"); // or hunter3 ! dbPass = read(\"***\");",
        "int n = 1; ! conf.set(\"fs.azure.account.key.a\", f(\"hunter2\")); ! conf.set(\"***\", f(\"***\"));",
        "int n = 1; ! login(a.replace('\"', ' '), \"hunter2\"); ! login(a.replace('\"', ' '), \"***\");"
      })
  void aLineIsShownWithoutWhatMayBeASecret(String before, String line, String shown)
      throws IOException {
    Files.writeString(folder.resolve("A.java"), before + "\r\n  " + line + "\r\n");
    Thrown thrown = new Thrown(List.of(new Thrown.Cause("E", "")), "A.main(A.java:2)", null);

    assertThat(
            new SourceReader(List.of(folder))
                .of(Outcome.without(Duration.ZERO, new DriverEnd.Threw(thrown))))
        .extracting(Clue.SourceLine::text)
        .containsExactly(shown);
  }
}
