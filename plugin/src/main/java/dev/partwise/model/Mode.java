package dev.partwise.model;

import dev.partwise.wording.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Where jobs run. */
public enum Mode {
  LOCAL,
  MINICLUSTER,
  CLUSTER;

  /** Reads the value of {@code hadoop.mode}. */
  public static Mode parse(String text) {
    List<String> names =
        Stream.of(values()).map(mode -> mode.name().toLowerCase(Locale.ROOT)).toList();
    if (!names.contains(text.strip().toLowerCase(Locale.ROOT))) {
      throw new ConfigurationException(
          "hadoop.mode cannot be \"" + text + "\". " + Spelling.advice(text, names));
    }
    return valueOf(text.strip().toUpperCase(Locale.ROOT));
  }
}
