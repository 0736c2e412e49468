package dev.partwise.protocol;

import dev.partwise.protocol.wording.Raw;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A piece of evidence below a finding. Each report lays these out in its own way. */
public sealed interface Detail extends Serializable {
  /** How many items {@link #some} keeps. */
  int LISTED = 5;

  /** How many characters of a key are kept. */
  int LONGEST_KEY = 60;

  /** A sentence, a name or a message. */
  record Text(String text) implements Detail {}

  /** A place in the code, such as {@code com.acme.A.map(A.java:7)}. */
  record Frame(String frame) implements Detail {}

  /**
   * A record or a line of a file.
   *
   * @param place where it is, such as {@code part-r-00000:3}; empty if its section says so
   * @param key as much of the record's key as can be typed
   */
  record Line(String place, String text, String key) implements Detail {
    /** Creates the detail of a record that is shown from its start. */
    public Line(String place, String record) {
      this(place, record, keyOf(record));
    }

    /** Returns the detail of a {@link Raw} line, which may be too long to show. */
    public static Line ofRaw(String place, String raw) {
      return new Line(place, Raw.excerpt(raw), keyOf(Raw.start(raw)));
    }
  }

  /**
   * A line that only one side of a comparison has.
   *
   * @param extra whether that side is the output, and not the expected one
   * @param text the line, or the part of a long line that differs
   * @param key as much of the line's key as can be typed
   */
  record Changed(boolean extra, long number, String text, String key) implements Detail {}

  /** Details that belong together. */
  record Section(String heading, List<Detail> details) implements Detail {}

  static List<Detail> texts(List<String> lines) {
    return lines.stream().<Detail>map(Text::new).toList();
  }

  /** Returns the first few distinct lines, and says if there are more. */
  static List<Detail> some(Stream<String> lines) {
    return someOf(lines.map(Text::new));
  }

  /** Returns the first few distinct details, and says if there are more. */
  static List<Detail> someOf(Stream<Detail> details) {
    List<Detail> distinct = details.distinct().limit(LISTED + 1).toList();
    return distinct.size() <= LISTED
        ? distinct
        : Stream.concat(distinct.stream().limit(LISTED), Stream.of(new Text("and more"))).toList();
  }

  /** Returns a frame of the user's code, if one is known. */
  static List<Detail> at(@Nullable String userFrame) {
    return userFrame == null ? List.of() : List.of(new Frame(userFrame));
  }

  /** Returns the key of the first record among some details that has one. */
  static Optional<String> firstKey(List<Detail> details) {
    return keysIn(details).findFirst();
  }

  /** Returns the keys of the records among some details. */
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

  /** Returns as much of a record's key as can be typed. */
  static String keyOf(String record) {
    String key = Raw.key(record, true).replaceFirst("(?s)[\\p{C}\\uFFFD].*", "");
    return key.substring(
        0, key.offsetByCodePoints(0, Math.min(LONGEST_KEY, key.codePointCount(0, key.length()))));
  }
}
