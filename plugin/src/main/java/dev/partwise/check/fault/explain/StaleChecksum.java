package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file that Hadoop once wrote was edited, and its checksum file was not. */
final class StaleChecksum implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile("Checksum error: (?!\\w+://)(?:.*/)?([^/\\n]+) at \\d+");

  @Override
  public Optional<String> explain(String error) {
    Matcher match = ERROR.matcher(error);
    return match.find()
        ? Optional.of(
            "%1$s has changed since Hadoop wrote the hidden file .%1$s.crc beside it."
                    .formatted(match.group(1))
                + " If you edited it, delete that .crc file.")
        : Optional.empty();
  }
}
