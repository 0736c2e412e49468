package dev.partwise.protocol;

import java.util.List;

/** A piece of evidence below a finding. Each report lays these out in its own way. */
public sealed interface Detail {

  /** A sentence, a name or a message. */
  record Text(String text) implements Detail {}

  /** A place in the code, such as {@code com.acme.A.map(A.java:7)}. */
  record Frame(String frame) implements Detail {}

  /**
   * A record or a line of a file.
   *
   * @param place where it is, such as {@code part-r-00000:3}; empty if its section says so
   */
  record Line(String place, String text) implements Detail {}

  /**
   * A line that only one side of a comparison has.
   *
   * @param extra whether that side is the output, and not the expected one
   * @param text the line, or the part of a long line that differs
   * @param start the line from its start, of a long line only some of it
   */
  record Changed(boolean extra, long number, String text, String start) implements Detail {}

  /** Details that belong together. */
  record Section(String heading, List<Detail> details) implements Detail {}

  static List<Detail> texts(List<String> lines) {
    return lines.stream().<Detail>map(Text::new).toList();
  }
}
