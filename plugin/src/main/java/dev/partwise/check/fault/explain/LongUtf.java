package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Pattern;

/** {@code writeUTF} stores the length in two bytes. */
final class LongUtf implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile("UTFDataFormatException: encoded string.* too long");

  @Override
  public Optional<String> explain(String error) {
    return ERROR
        .matcher(error)
        .results()
        .findFirst()
        .map(
            match ->
                "writeUTF takes at most 65,535 bytes. Use Text.writeString(out, text) in write, and Text.readString(in) in readFields.");
  }
}
