package dev.partwise.worker.hook.speed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.CharacterCodingException;
import java.util.Random;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

class TextDecodingTest {
  @Test
  void anyBytesGiveTheTextThatHadoopMakesOfThem() throws CharacterCodingException {
    byte[] letters = "a\u00E9\u20AC\uD83D\uDE00\uFFFD".getBytes(UTF_8);
    Random random = new Random(1);
    for (int i = 0; i < 5_000; i++) {
      byte[] bytes = letters.clone();
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
      int start = random.nextInt(bytes.length);
      int length = random.nextInt(bytes.length - start + 1);

      assertThat(TextDecoding.decode(bytes, start, length))
          .isEqualTo(Text.decode(bytes, start, length));
    }
  }
}
