package dev.partwise.check.failure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/** {@code KeyValueTextInputFormat} was given a separator of more than the one byte it uses. */
final class SeparatorTruncated implements Fault {
  @Override
  public String id() {
    return "separator-truncated";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    return run.outcome().observations(Observation.Separator.class).stream()
        .map(Observation.Separator::separator)
        .distinct()
        .filter(separator -> separator.getBytes(UTF_8).length > 1)
        .map(this::finding)
        .toList();
  }

  private Finding finding(String separator) {
    String what =
        "KeyValueTextInputFormat uses one byte of the separator \""
            + separator
            + "\", so it splits ";
    String fix = "Use TextInputFormat and split in the mapper, or choose one ASCII character.";
    if (!StandardCharsets.US_ASCII.newEncoder().canEncode(separator)) {
      String used = "0x" + HexFormat.of().withUpperCase().toHexDigits((byte) separator.charAt(0));
      return Finding.failure(id(), what + "at the byte " + used + " instead.", List.of(), fix);
    }
    return Finding.warning(
        id(),
        what + "at the first \"" + separator.charAt(0) + "\" and leaves the rest in the value.",
        List.of(),
        separator.equals("\\t") ? "A tab is the default: leave the separator unset." : fix);
  }
}
