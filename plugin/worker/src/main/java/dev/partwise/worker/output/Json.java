package dev.partwise.worker.output;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Formats values as JSON, independently of the locale, time zone, JDK and libraries. Users store
 * this text in {@code expected/}, so it must not change.
 */
final class Json {
  static final String NULL = "null";

  private Json() {}

  /** Returns a JSON object, given each member's name and JSON text in output order. */
  static String object(Map<String, String> members) {
    StringJoiner text = new StringJoiner(",", "{", "}");
    members.forEach((name, value) -> text.add(string(name) + ":" + value));
    return text.toString();
  }

  /**
   * Returns a JSON object for a map, given the JSON text of each key and value. Keys are sorted,
   * and are quoted if they are not strings already.
   */
  static String map(List<Map.Entry<String, String>> entries) {
    return entries.stream()
        .sorted(
            Comparator.comparing(
                    (Map.Entry<String, String> entry) -> entry.getKey().replaceFirst("\"$", ""))
                .thenComparing(Map.Entry::getValue))
        .map(
            entry ->
                (entry.getKey().startsWith("\"") ? entry.getKey() : string(entry.getKey()))
                    + ":"
                    + entry.getValue())
        .collect(Collectors.joining(",", "{", "}"));
  }

  static String array(List<String> items) {
    return "[" + String.join(",", items) + "]";
  }

  static String string(String value) {
    return '"' + escaped(value) + '"';
  }

  static String escaped(String value) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < value.length(); i++) {
      char next = value.charAt(i);
      switch (next) {
        case '"', '\\' -> text.append('\\').append(next);
        case '\n' -> text.append("\\n");
        case '\r' -> text.append("\\r");
        case '\t' -> text.append("\\t");
        default -> {
          if (next < ' ') {
            text.append("\\u").append(HexFormat.of().toHexDigits(next));
          } else {
            text.append(next);
          }
        }
      }
    }
    return text.toString();
  }

  static String bytes(byte[] value) {
    return string(Base64.getEncoder().encodeToString(value));
  }

  static String decimal(BigDecimal value) {
    return value.toPlainString();
  }

  static String number(double value) {
    return shortest(value, Double.toString(value), 15, text -> text.doubleValue() == value);
  }

  static String number(float value) {
    return shortest(value, Float.toString(value), 6, text -> text.floatValue() == value);
  }

  static String date(long days) {
    return string(LocalDate.ofEpochDay(days).toString());
  }

  static String time(long amount, ChronoUnit unit) {
    return string(LocalTime.MIDNIGHT.plus(amount, unit).format(DateTimeFormatter.ISO_LOCAL_TIME));
  }

  /**
   * Formats a timestamp.
   *
   * @param isMoment true for an instant, which is shown in UTC with a {@code Z}; false for a local
   *     date and time
   */
  static String timestamp(Instant time, boolean isMoment) {
    return string(
        LocalDateTime.ofInstant(time, ZoneOffset.UTC).format(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            + (isMoment ? "Z" : ""));
  }

  /**
   * Formats a number with the fewest digits that read back as the same value. JDK 17 prints some
   * numbers with more digits than later JDKs do.
   *
   * @param unique the JDK's text is known to be the shortest if it has at most this many digits
   */
  private static String shortest(
      double value, String printed, int unique, Predicate<BigDecimal> readsBack) {
    if (!Double.isFinite(value) || value == 0) {
      return value == 0 ? printed : string(printed);
    }
    BigDecimal digits = new BigDecimal(printed).stripTrailingZeros();
    if (digits.precision() > unique) {
      BigDecimal exact = new BigDecimal(value);
      int precision = unique;
      do {
        digits =
            exact.round(new MathContext(precision++, RoundingMode.HALF_EVEN)).stripTrailingZeros();
      } while (!readsBack.test(digits));
    }
    if (Math.abs(value) < 1e-6 || Math.abs(value) >= 1e21) {
      return digits.toString();
    }
    return digits.setScale(Math.max(1, digits.scale())).toPlainString();
  }
}
