package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Gives a key or a value the text that {@code TextOutputFormat} would write for it. */
public final class RecordText {
  private static final int DEEPEST = 8;

  private static final ClassValue<Boolean> HAS_TO_STRING =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Arrays.stream(type.getMethods())
              .anyMatch(
                  method ->
                      method.getName().equals("toString")
                          && method.getParameterCount() == 0
                          && method.getDeclaringClass() != Object.class);
        }
      };

  private RecordText() {}

  public static boolean hasToString(Class<?> type) {
    return HAS_TO_STRING.get(type);
  }

  /** An object without a {@code toString} is shown by its fields. */
  public static String show(Object field) {
    return show(field, 0);
  }

  /** Returns the same with one character for each byte. */
  static String raw(Object field) {
    if (field instanceof NullWritable) {
      return "";
    }
    // A Text's own bytes, as decoding would make all invalid sequences equal.
    return field instanceof Text text
        ? new String(text.getBytes(), 0, text.getLength(), ISO_8859_1)
        : RecordLine.raw(show(field));
  }

  /** An address would vary from run to run. */
  private static String show(@Nullable Object value, int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException("A record is nested too deeply; give it a toString()");
    }
    if (value != null && value.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(value))
          .mapToObj(i -> show(Array.get(value, i), depth + 1))
          .collect(Collectors.joining(", ", "[", "]"));
    }
    if (value instanceof Collection<?> items) {
      return show(items.toArray(), depth);
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> show(entry.getKey(), depth + 1) + "=" + show(entry.getValue(), depth + 1))
          .sorted()
          .collect(Collectors.joining(", ", "{", "}"));
    }
    if (value != null && !HAS_TO_STRING.get(value.getClass())) {
      return showFields(value, depth);
    }
    String text = String.valueOf(value);
    return value == null || text.indexOf('@') < 0 ? text : withoutAddresses(text, value, depth);
  }

  /** A container such as {@code ArrayWritable} has a {@code toString}, which its items may lack. */
  private static String withoutAddresses(String text, Object container, int depth) {
    // Longer ones first, since one address may be the start of another.
    Map<String, Object> byAddress = new TreeMap<>(Comparator.reverseOrder());
    collectAddresses(container, 0, byAddress);
    String shown = text;
    for (Map.Entry<String, Object> item : byAddress.entrySet()) {
      if (shown.contains(item.getKey())) {
        shown = shown.replace(item.getKey(), show(item.getValue(), depth + 1));
      }
    }
    return shown;
  }

  private static void collectAddresses(
      @Nullable Object value, int depth, Map<String, Object> byAddress) {
    if (value == null || depth > DEEPEST) {
      return;
    }
    if (!HAS_TO_STRING.get(value.getClass())
        && value.hashCode() == System.identityHashCode(value)) {
      byAddress.put(value.toString(), value);
    }
    for (Object part : partsOf(value)) {
      collectAddresses(part, depth + 1, byAddress);
    }
  }

  private static Collection<?> partsOf(Object value) {
    if (value instanceof Object[] items) {
      return Arrays.asList(items);
    }
    if (value instanceof Collection<?> items) {
      return items;
    }
    if (value instanceof Map<?, ?> map) {
      return List.of(map.keySet(), map.values());
    }
    // The JDK's own fields are closed to reflection.
    return value.getClass().getModule().isNamed() ? List.of() : stateOf(value).values();
  }

  private static String showFields(Object value, int depth) {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    stateOf(value)
        .forEach((field, content) -> text.add(field.getName() + "=" + show(content, depth + 1)));
    return text.toString();
  }

  private static Map<Field, Object> stateOf(Object value) {
    Map<Field, Object> state = new LinkedHashMap<>();
    for (Field field : PrivateMembers.stateOf(value.getClass())) {
      state.put(field, PrivateMembers.get(field, value));
    }
    return state;
  }
}
