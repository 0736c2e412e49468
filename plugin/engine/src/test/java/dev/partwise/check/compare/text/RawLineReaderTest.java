package dev.partwise.check.compare.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RawLineReaderTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {-2, -1, 0, 1, 100_000})
  void aLineBreakMayFallOnTheEdgeOfABlock(int offset) throws IOException {
    String first = "x".repeat(TextFile.BLOCK + offset);
    TextFile file = TextFile.scan(Files.writeString(folder.resolve("a"), first + "\r\n\nlast"));

    assertThat(file.lines()).isEqualTo(3);
    try (RawLineReader lines =
        new RawLineReader(List.of(Source.forgiving(file, List.of(), List.of())))) {
      assertThat(Arrays.asList(lines.next(), lines.next(), lines.next(), lines.next()))
          .containsExactly(first, "", "last", null);
    }
  }

  @Test
  void anyBytesSurviveDecoding() {
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      byte[] bytes = new byte[random.nextInt(8)];
      random.nextBytes(bytes);
      String raw = new String(bytes, ISO_8859_1) + Raw.of("\uD83D\uDC80");
      assertThat(Raw.of(Raw.text(raw))).isEqualTo(raw);
    }
  }
}
