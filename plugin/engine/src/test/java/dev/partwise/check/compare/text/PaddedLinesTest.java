package dev.partwise.check.compare.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaddedLinesTest {
  @TempDir Path folder;

  @Test
  void textWithStrayNulBytesIsStillText() throws IOException {
    TextFile file = scan("york\t1\nbath\0\0\t2\nhull\0\t3\n".getBytes(UTF_8));

    assertThat(file.binary()).isFalse();
    assertThat(file.paddedLine()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a\0b\t1\nccc\0d\t2\n",
        "a\0b\0c\0",
        "york\0\0a\nbath\0b\0\n",
        "\0\0\0\n",
        "york\0\0\0\1\n",
        "y\0o\0\n\0b\0a\0t\0h\0\n"
      })
  void separatorsNumbersAndWideCharactersAreNoPadding(String content) throws IOException {
    TextFile file = scan(content.getBytes(UTF_8));

    assertThat(file.binary()).isTrue();
    assertThat(file.paddedLine()).isZero();
  }

  private TextFile scan(byte[] content) throws IOException {
    return TextFile.scan(Files.write(folder.resolve("part"), content));
  }
}
