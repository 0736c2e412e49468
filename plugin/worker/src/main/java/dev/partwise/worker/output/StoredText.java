package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * The text in which keys and values are compared, and which users keep in {@code expected/}. It
 * must never change.
 *
 * <p>A record of a file is stored as it prints, with the values that this hides. A record that no
 * file holds is stored by its fields. {@link ObjectState} reads the fields, and {@link
 * LibraryRecords} the records of Avro and its like.
 */
public final class StoredText {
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

  private final Map<Class<?>, ObjectState> states = new HashMap<>();
  private final boolean isNeutral;

  /**
   * Creates what makes lines of the records that no file holds.
   *
   * @param isNeutral whether a day has the same text in every time zone
   */
  public StoredText(boolean isNeutral) {
    this.isNeutral = isNeutral;
  }

  /** Returns one line, with one character for each byte. */
  public String of(@Nullable Object key, @Nullable Object value) {
    return Stream.of(key, value)
        .filter(part -> part != null && !(part instanceof NullWritable))
        .map(this::text)
        .collect(Collectors.joining("\t"));
  }

  /**
   * The same for a record that goes to a file. A Writable's array may be longer than what it
   * stores.
   */
  public String ofStored(@Nullable Object key, @Nullable Object value) {
    return of(asStored(key), asStored(value));
  }

  private static @Nullable Object asStored(@Nullable Object part) {
    if (!(part instanceof Writable record)
        || part.getClass().getName().startsWith("org.apache.hadoop.io.")
        || PrivateMembers.stateOf(part.getClass()).stream()
            .noneMatch(field -> field.getType().isArray())) {
      return part;
    }
    String written = ObjectState.written(record);
    return written.equals("[]") ? part : part.getClass().getSimpleName() + written;
  }

  /** Returns the hidden values for a statement, and for the values that were bound to it. */
  public List<String> ofStatement(String sql, List<@Nullable Object> bound) {
    String statement = RecordLine.raw("sql=" + Json.string(sql));
    return bound.isEmpty()
        ? List.of(statement)
        : List.of(
            statement, RecordLine.raw("bound=" + bound.stream().map(StoredText::bound).toList()));
  }

  /** A stream, or an object of the JDBC driver's, is only named, as reading it could use it up. */
  private static String bound(@Nullable Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    }
    if (value instanceof byte[] bytes) {
      return "x" + HexFormat.of().formatHex(bytes);
    }
    if (value instanceof Object[] items) {
      return Stream.of(items).map(StoredText::bound).toList().toString();
    }
    return value instanceof Enum
            || (value.getClass().getModule().isNamed() && hasToString(value.getClass()))
        ? Json.string(value.toString())
        : "(" + value.getClass().getSimpleName() + ")";
  }

  private String text(Object part) {
    if (part instanceof Text || part instanceof String) {
      return raw(part)
          .replace("\\", "\\\\")
          .replace("\t", "\\t")
          .replace("\n", "\\n")
          .replace("\r", "\\r");
    }
    String json = LibraryRecords.text(part);
    return RecordLine.raw(
        json != null
            ? json.replace("\n", "\\n").replace("\r", "\\r")
            : states
                .computeIfAbsent(
                    part.getClass(), type -> ObjectState.ofFieldsAlone(type, isNeutral))
                .whole(part));
  }

  public static boolean hasToString(Class<?> type) {
    return HAS_TO_STRING.get(type);
  }

  /**
   * Returns the text that {@code TextOutputFormat} would write. An object without a {@code
   * toString} is given by its fields.
   */
  static String printed(Object field) {
    return printed(field, 0);
  }

  /** Returns the same with one character for each byte. */
  static String raw(Object field) {
    if (field instanceof NullWritable) {
      return "";
    }
    // A Text's own bytes, as decoding would make all invalid sequences equal.
    return field instanceof Text text
        ? new String(text.getBytes(), 0, text.getLength(), ISO_8859_1)
        : RecordLine.raw(printed(field));
  }

  /** An address would vary from run to run. */
  private static String printed(@Nullable Object value, int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException("A record is nested too deeply; give it a toString()");
    }
    if (value != null && value.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(value))
          .mapToObj(i -> printed(Array.get(value, i), depth + 1))
          .collect(Collectors.joining(", ", "[", "]"));
    }
    if (value instanceof Collection<?> items) {
      return printed(items.toArray(), depth);
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(
              entry ->
                  printed(entry.getKey(), depth + 1) + "=" + printed(entry.getValue(), depth + 1))
          .sorted()
          .collect(Collectors.joining(", ", "{", "}"));
    }
    if (value != null && !HAS_TO_STRING.get(value.getClass())) {
      return printedFields(value, depth);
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
        shown = shown.replace(item.getKey(), printed(item.getValue(), depth + 1));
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

  private static String printedFields(Object value, int depth) {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    stateOf(value)
        .forEach((field, content) -> text.add(field.getName() + "=" + printed(content, depth + 1)));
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
