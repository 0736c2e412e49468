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

/** Gathers the {@link HiddenValues} of one record after another, and writes each record's line. */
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
   * Returns the text of a part of the record: a field by its name, or an item by its index or key.
   */
  String in(Object part, Supplier<String> text) {
    path.add(part);
    String result = text.get();
    path.remove(path.size() - 1);
    return result;
  }

  /** Returns the texts of an entry of a map, whose value is a part that is named by its key. */
  Map.Entry<String, String> entry(Supplier<String> key, Supplier<String> value) {
    int before = hidden.size();
    String text = in("key", key);
    // Two keys may differ only in what is hidden, so that goes into the name of the entry.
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

  /** Adds a value of the current part. */
  void hide(String name, String value) {
    hidden.add(place() + (path.isEmpty() ? "" : ".") + name + "=" + value);
  }

  /** Adds a value that the line has in another form. */
  void restate(String name, String value) {
    hidden.add(HiddenValues.RESTATED + name + "=" + value);
  }

  /** Returns JSON. Decoding makes all bytes that are not UTF-8 equal, so those are kept. */
  String string(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (text.indexOf('\uFFFD') >= 0 && !Arrays.equals(text.getBytes(UTF_8), bytes)) {
      // Each run of bytes that are not ASCII, after an x so that no tolerance takes it for a
      // number.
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

  /** Returns JSON. A time of day goes round the clock, so the rounds are kept. */
  String time(long amount, ChronoUnit unit) {
    long days = Math.floorDiv(amount, DAY.dividedBy(unit.getDuration()));
    if (days != 0) {
      // As ISO 8601 has it, which no tolerance takes for a number.
      hide("plus", (days < 0 ? "-P" : "P") + Math.abs(days) + "D");
    }
    return Json.time(amount, unit);
  }

  /** Ends the record with its line, in which one character stands for one byte. */
  void writeRaw(String shown) throws IOException {
    // The entries of a map come in any order.
    List<String> values = hidden.stream().sorted().map(RecordLine::raw).toList();
    hidden.clear();
    out.write(HiddenValues.append(shown, values).getBytes(ISO_8859_1));
    out.write('\n');
  }

  void write(String shown) throws IOException {
    writeRaw(raw(shown));
  }

  /**
   * Whether a line that holds this text leaves open where it ends, or what its escapes stand for.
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
