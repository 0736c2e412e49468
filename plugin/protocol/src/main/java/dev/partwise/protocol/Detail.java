package dev.partwise.protocol;

import dev.partwise.protocol.wording.Raw;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A piece of evidence that is shown below a finding, such as a record or a stack frame. The
 * console, the XML and the HTML report each format details in their own way.
 */
public sealed interface Detail extends Serializable {
  /** The most items that {@link #some} lists. */
  int LISTED = 5;

  /** The most characters that are kept of a record's key. */
  int LONGEST_KEY = 60;

  /** A detail that is plain text, such as a sentence, a name or an error message. */
  record Text(String text) implements Detail {}

  /**
   * The known cause of an error or warning, and how to fix it. Reports show the cause before the
   * other details.
   */
  record Cause(String text) implements Detail {}

  /** A place in the code, such as {@code com.acme.A.map(A.java:7)}. */
  record Frame(String frame) implements Detail {}

  /**
   * A record or a line of a file.
   *
   * @param place where the line is, such as {@code part-r-00000:3}; empty if the section's heading
   *     already says so
   * @param key the start of the record's key, for use in a suggested command
   */
  record Line(String place, String text, String key) implements Detail {
    /** Creates the detail for a record, taking the key from the start of the record's text. */
    public Line(String place, String record) {
      this(place, record, keyOf(record));
    }

    /**
     * Creates the detail for a line that is given with one character per byte (see {@link Raw}). A
     * line that is too long to show is shortened.
     */
    public static Line ofRaw(String place, String raw) {
      return new Line(place, Raw.excerpt(raw), keyOf(Raw.start(raw)));
    }
  }

  /**
   * A line of a diff: only one of the two compared outputs has it.
   *
   * @param extra true if only the actual output has the line, false if only the expected output has
   *     it
   * @param text the line, or the part of a long line that differs
   * @param key the start of the line's key, for use in a suggested command
   */
  record Changed(boolean extra, long number, String text, String key) implements Detail {}

  /** A group of details under a heading. */
  record Section(String heading, List<Detail> details) implements Detail {}

  static List<Detail> texts(List<String> lines) {
    return lines.stream().<Detail>map(Text::new).toList();
  }

  /**
   * Turns the first few distinct lines into details, and appends "and more" if lines were omitted.
   */
  static List<Detail> some(Stream<String> lines) {
    return someOf(lines.map(Text::new));
  }

  /** Returns the first few distinct details, followed by "and more" if there are others. */
  static List<Detail> someOf(Stream<Detail> details) {
    List<Detail> distinct = details.distinct().limit(LISTED + 1).toList();
    return distinct.size() <= LISTED
        ? distinct
        : Stream.concat(distinct.stream().limit(LISTED), Stream.of(new Text("and more"))).toList();
  }

  /**
   * Returns a list with one detail that shows a stack frame of the user's code. The list is empty
   * if the frame is null.
   */
  static List<Detail> at(@Nullable String userFrame) {
    return userFrame == null ? List.of() : List.of(new Frame(userFrame));
  }

  /** Returns the first record key found in the details. */
  static Optional<String> firstKey(List<Detail> details) {
    return keysIn(details).findFirst();
  }

  /** Returns the keys of all records in the details, including those in nested sections. */
  static Stream<String> keysIn(List<Detail> details) {
    return details.stream()
        .flatMap(
            detail ->
                detail instanceof Section section
                    ? keysIn(section.details())
                    : detail instanceof Changed changed
                        ? Stream.of(changed.key())
                        : detail instanceof Line line ? Stream.of(line.key()) : Stream.empty())
        .filter(key -> !key.isBlank());
  }

  /**
   * Returns the start of a record's key, for use in a command line. It is cut at the first
   * unprintable character, or after {@link #LONGEST_KEY} characters.
   */
  static String keyOf(String record) {
    String key = Raw.key(record, true).replaceFirst("(?s)[\\p{C}\\uFFFD].*", "");
    return key.substring(
        0, key.offsetByCodePoints(0, Math.min(LONGEST_KEY, key.codePointCount(0, key.length()))));
  }
}
