package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.HiddenValues;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes decoded records as lines. Data that a record's text does not show, such as a field that
 * {@code toString} omits, is appended to the line as {@link HiddenValues}, so that it is compared
 * too.
 */
final class RecordLine {
  private static final Duration DAY = Duration.ofDays(1);
  private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}+");

  private final OutputStream out;
  private final List<Object> path = new ArrayList<>();
  private final List<String> hidden = new ArrayList<>();

  RecordLine(OutputStream out) {
    this.out = out;
  }

  /**
   * Formats one part of the record, such as a field, by calling {@code text}. If that call passes a
   * value to {@link #hide}, the value is labelled with the part's name.
   *
   * @param part a field's name, or an item's index or key
   */
  String in(Object part, Supplier<String> text) {
    path.add(part);
    String result = text.get();
    path.remove(path.size() - 1);
    return result;
  }

  /**
   * Formats a map entry's key and value by calling the two suppliers. If the value's supplier
   * passes data to {@link #hide}, that data is labelled with the entry's key.
   */
  Map.Entry<String, String> entry(Supplier<String> key, Supplier<String> value) {
    int before = hidden.size();
    String text = in("key", key);
    // Two map keys may print the same text although their data differs. So add the key's
    // unprinted data to the label that identifies this entry.
    List<String> ofKey = hidden.subList(before, hidden.size());
    boolean hidesNothing = ofKey.isEmpty();
    String name =
        (text.startsWith("\"") ? text.substring(1, text.length() - 1) : text)
            + (hidesNothing ? "" : ofKey);
    ofKey.clear();
    String content = in(name, value);
    if (!hidesNothing) {
      hide(Json.escaped(name), content);
    }
    return Map.entry(text, content);
  }

  /**
   * Appends {@code name=value} to the current record's line, for data that the record's text omits.
   * The name is prefixed with the field or item that is being formatted.
   */
  void hide(String name, String value) {
    hidden.add(place() + (path.isEmpty() ? "" : ".") + name + "=" + value);
  }

  /**
   * Appends the exact form of a value to the current record's line. Use this when the record's text
   * does show the value, but may round it or show it ambiguously.
   */
  void restate(String name, String value) {
    hidden.add(HiddenValues.RESTATED + name + "=" + value);
  }

  /**
   * Returns the bytes as a JSON string. Bytes that are not valid UTF-8 all decode to the same
   * character, so they are also appended to the record's line in hex.
   */
  String string(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (text.indexOf('\uFFFD') >= 0 && !Arrays.equals(text.getBytes(UTF_8), bytes)) {
      // List each sequence of non-ASCII bytes in hex. The prefix x keeps the comparison from
      // reading the hex digits as a number and applying a tolerance to it.
      hide(
          "bytes",
          NOT_ASCII
              .matcher(new String(bytes, ISO_8859_1))
              .results()
              .map(
                  run ->
                      "x"
                          + HexFormat.of()
                              .withUpperCase()
                              .formatHex(run.group().getBytes(ISO_8859_1)))
              .collect(Collectors.joining(" ")));
    }
    return Json.string(text);
  }

  /**
   * Returns a time of day as JSON. The time wraps around if the amount is negative or reaches 24
   * hours. The whole days that are lost this way are appended to the record's line.
   */
  String time(long amount, ChronoUnit unit) {
    long days = Math.floorDiv(amount, DAY.dividedBy(unit.getDuration()));
    if (days != 0) {
      // Write the days as an ISO 8601 period, such as P2D, so that the comparison does not
      // read them as a number and apply a tolerance to it.
      hide("plus", (days < 0 ? "-P" : "P") + Math.abs(days) + "D");
    }
    return Json.time(amount, unit);
  }

  /**
   * Writes the current record's line. The line has the record's text, followed by the values that
   * were passed to {@link #hide} and {@link #restate}.
   *
   * @param shown the record's text, with each byte stored as one ISO-8859-1 character
   */
  void writeRaw(String shown) throws IOException {
    // Sort the appended values to make the line reproducible. Values that come from a map's
    // entries arrive in no fixed order.
    List<String> values = hidden.stream().sorted().map(RecordLine::raw).toList();
    hidden.clear();
    out.write(HiddenValues.append(shown, values).getBytes(ISO_8859_1));
    out.write('\n');
  }

  void write(String shown) throws IOException {
    writeRaw(raw(shown));
  }

  /**
   * Returns whether the text contains a tab, a line break or a backslash, which would make it
   * ambiguous in a line.
   */
  static boolean isUnclear(String text) {
    return text.chars()
        .anyMatch(letter -> letter == '\t' || letter == '\n' || letter == '\r' || letter == '\\');
  }

  static String raw(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  private String place() {
    return path.stream()
        .map(part -> Json.escaped(part.toString()))
        .collect(Collectors.joining("."));
  }
}
