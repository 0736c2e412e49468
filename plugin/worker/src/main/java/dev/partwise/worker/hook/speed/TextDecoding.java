package dev.partwise.worker.hook.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import java.nio.charset.CharacterCodingException;
import org.apache.hadoop.io.Text;

/**
 * Speeds up {@code Text.toString} by using the {@code String} constructor, which needs no decoder
 * and no buffers.
 */
@Hooks(Layer.SPEED)
public final class TextDecoding {
  private TextDecoding() {}

  @Redirect(in = "io.Text", optional = true)
  public static String decode(byte[] utf8, int start, int length) throws CharacterCodingException {
    String text = new String(utf8, start, length, UTF_8);
    // If the text has invalid bytes, let Hadoop decode it, so that the number of replacement
    // characters is the same as without this hook.
    return text.indexOf('\uFFFD') < 0 ? text : Text.decode(utf8, start, length);
  }
}
