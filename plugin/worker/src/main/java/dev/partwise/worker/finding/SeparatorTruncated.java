package dev.partwise.worker.finding;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.hook.RunContext;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/**
 * Detects a separator for {@code KeyValueTextInputFormat} that is longer than one byte. The format
 * uses only one byte.
 */
@Hooks(Layer.OBSERVER)
@Detects(id = SeparatorTruncated.ID, rank = 250, shown = Detects.Shown.ALL)
public final class SeparatorTruncated {
  static final String ID = "separator-truncated";

  private SeparatorTruncated() {}

  /** Checks the separator at the call where Hadoop's readers drop all but its first character. */
  @Redirect(
      in = {"mapred.KeyValueLineRecordReader", "mapreduce.lib.input.KeyValueLineRecordReader"})
  public static char charAt(String separator, int index) {
    if (separator.getBytes(UTF_8).length > 1) {
      RunContext.report(new ObservedFault(finding(separator), separator));
    }
    return separator.charAt(index);
  }

  private static Finding finding(String separator) {
    String what =
        "KeyValueTextInputFormat uses only one byte of the separator \""
            + separator
            + "\", so it splits each line ";
    String fix = "Use TextInputFormat and split in the mapper, or choose one ASCII character.";
    if (!StandardCharsets.US_ASCII.newEncoder().canEncode(separator)) {
      String used = "0x" + HexFormat.of().withUpperCase().toHexDigits((byte) separator.charAt(0));
      return Finding.failure(ID, what + "at the byte " + used + " instead.", List.of(), fix);
    }
    return Finding.warning(
        ID,
        what + "at the first \"" + separator.charAt(0) + "\" and leaves the rest in the value.",
        List.of(),
        separator.equals("\\t") ? "A tab is the default: leave the separator unset." : fix);
  }
}
