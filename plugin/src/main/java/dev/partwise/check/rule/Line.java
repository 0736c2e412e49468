package dev.partwise.check.rule;

import dev.partwise.check.text.Raw;
import java.util.regex.Matcher;

/** A {@link Raw} line of an output file. */
record Line(String file, long number, String raw) {

  /** Returns the raw text before the first tab, or the whole line if it has none. */
  String key() {
    int tab = raw.indexOf('\t');
    return tab < 0 ? raw : raw.substring(0, tab);
  }

  boolean matches(Matcher matcher) {
    return matcher.reset(Raw.text(raw)).matches();
  }

  String place() {
    return file + ":" + number;
  }
}
