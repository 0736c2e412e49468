package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hadoop takes what precedes a colon in a file name for a URI's scheme. */
final class ColonInName implements Analyzer {
  private static final Pattern ERROR = Pattern.compile("Relative path in absolute URI: (.*:.*)");

  @Override
  public Optional<String> explain(String error) {
    Matcher match = ERROR.matcher(error);
    if (!match.find()) {
      return Optional.empty();
    }
    // It is often the name of the checksum file that Hadoop trips over.
    String name = match.group(1).replaceFirst("^\\.(.*)\\.crc$", "$1");
    return Optional.of(
        "Hadoop cannot use a colon in a file name, as in \""
            + name
            + "\". Replace it, for example with name.replace(':', '-').");
  }
}
