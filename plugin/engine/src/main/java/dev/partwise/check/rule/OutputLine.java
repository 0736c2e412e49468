package dev.partwise.check.rule;

import dev.partwise.protocol.wording.Raw;
import java.util.regex.Matcher;

/**
 * A line of an output file. The {@code raw} string holds the line's undecoded bytes; see {@link
 * Raw}.
 */
record OutputLine(String file, long number, String raw, boolean json) {

  String key() {
    return Raw.key(raw, json);
  }

  boolean matches(Matcher matcher) {
    return matcher.reset(Raw.text(raw)).matches();
  }

  String place() {
    return file + ":" + number;
  }
}
