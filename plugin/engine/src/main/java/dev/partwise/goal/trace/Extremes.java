package dev.partwise.goal.trace;

import dev.partwise.protocol.TraceEvent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The smallest and the largest value that one call of {@code reduce} received, each with the input
 * record that it came from.
 */
final class Extremes {
  private static final Pattern NUMBER =
      Pattern.compile("((?<!\\w)-)?(Infinity|(\\d+(\\.\\d+)?|(?<![\\w.])\\.\\d+)([eE]-?\\d+)?)");

  /**
   * Orders values by the numbers in their text. A value without a number sorts last, so that it is
   * shown as the largest and gets noticed.
   */
  private static final Comparator<Value> ORDER =
      Comparator.<Value, Boolean>comparing(value -> value.numbers().isEmpty())
          .thenComparing(
              Value::numbers,
              (first, second) ->
                  Arrays.compare(first.toArray(new Double[0]), second.toArray(new Double[0])))
          .thenComparing(Value::text);

  record Value(String text, List<Double> numbers, TraceEvent input) {}

  private Value smallest;
  private Value largest;
  private long count;

  Extremes(String first, TraceEvent input) {
    smallest = valueOf(first, input);
    largest = smallest;
  }

  void add(String text, TraceEvent input) {
    Value value = valueOf(text, input);
    smallest = ORDER.compare(value, smallest) < 0 ? value : smallest;
    largest = ORDER.compare(value, largest) > 0 ? value : largest;
    count++;
  }

  /**
   * Returns the smallest and the largest value, under the labels "smallest" and "largest". Returns
   * an empty map if all values are equal, or if there are so few that the trace prints them all
   * anyway.
   */
  Map<String, Value> worthShowing() {
    return count <= TraceEvent.VALUES_SHOWN || smallest.text().equals(largest.text())
        ? Map.of()
        : new TreeMap<>(Map.of("smallest", smallest, "largest", largest)).descendingMap();
  }

  private static Value valueOf(String text, TraceEvent input) {
    return new Value(
        text,
        NUMBER.matcher(text).results().map(number -> Double.valueOf(number.group())).toList(),
        input);
  }
}
