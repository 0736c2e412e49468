package dev.partwise.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileFormatTest {
  @TempDir private Path folder;

  static Stream<Arguments> files() {
    return Stream.of(
        Arguments.of("SEQ\6\31org.apache.hadoop.io.Text", FileFormat.SEQUENCE_FILE),
        Arguments.of("Obj\1\4\26avro.schema", FileFormat.AVRO),
        Arguments.of("PAR1 data footer\6\0\0\0PAR1", FileFormat.PARQUET),
        Arguments.of("ORC stripes\202\364\3\3ORC\27", FileFormat.ORC));
  }

  @ParameterizedTest
  @MethodSource("files")
  void aFormatIsKnownByItsEnds(String bytes, FileFormat format) throws IOException {
    assertThat(FileFormat.of(Files.writeString(folder.resolve("file"), bytes, ISO_8859_1)))
        .isEqualTo(format);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "SEQ",
        "SEQ\t1\n",
        "ORCHARD\t1\nan ORC\n",
        "PAR1\t1\nPAR1\nPAR1",
        "Object\t1\n"
      })
  void textThatStartsAlikeIsText(String text) throws IOException {
    assertThat(FileFormat.of(Files.writeString(folder.resolve("file"), text))).isNull();
  }
}
