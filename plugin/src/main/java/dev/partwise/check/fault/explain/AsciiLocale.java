package dev.partwise.check.fault.explain;

import java.util.Optional;

/** The JVM cannot spell a file's name in the character set of its locale. */
final class AsciiLocale implements Analyzer {

  @Override
  public Optional<String> explain(String error) {
    return error.contains("Malformed input or input contains unmappable characters")
        ? Optional.of(
            "A file name has characters that Java cannot use in this locale, as under LANG=C."
                + " Start Maven with LC_ALL=C.UTF-8, or keep file names to ASCII.")
        : Optional.empty();
  }
}
