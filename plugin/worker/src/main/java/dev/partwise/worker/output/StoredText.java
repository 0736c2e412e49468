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
 * Formats keys and values as the text that is compared with {@code expected/}. Users keep that text
 * in their projects, so its format must never change.
 *
 * <p>A record from a file is stored as its {@code toString} text, followed by any fields that this
 * text omits. A record that is not written to a file, such as a database row, is stored by its
 * fields. {@link ObjectState} reads the fields, and {@link LibraryRecords} reads the records of
 * Avro and similar libraries.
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
   * Creates a formatter for records that are not written to a file.
   *
   * @param isNeutral whether a {@code java.sql.Date} has the same text in every time zone
   */
  public StoredText(boolean isNeutral) {
    this.isNeutral = isNeutral;
  }

  /**
   * Returns a key and a value as one line. Each byte of the line is stored as one ISO-8859-1
   * character.
   */
  public String of(@Nullable Object key, @Nullable Object value) {
    return Stream.of(key, value)
        .filter(part -> part != null && !(part instanceof NullWritable))
        .map(this::text)
        .collect(Collectors.joining("\t"));
  }

  /**
   * Like {@link #of}, for a record that is written to a file. A Writable with an array field is
   * described by the output of its {@code write} method, because the end of the array may be
   * unused.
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

  /**
   * Returns an SQL statement and its bound parameters as text. The caller appends this text to the
   * line of the output record that caused the statement. The statement is thus compared with {@code
   * expected/} too.
   */
  public List<String> ofStatement(String sql, List<@Nullable Object> bound) {
    String statement = RecordLine.raw("sql=" + Json.string(sql));
    return bound.isEmpty()
        ? List.of(statement)
        : List.of(
            statement, RecordLine.raw("bound=" + bound.stream().map(StoredText::bound).toList()));
  }

  /**
   * Formats a bound parameter. For a stream or a JDBC driver's object only the class is named,
   * because reading it could consume it.
   */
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
   * Returns the text that {@code TextOutputFormat} would write. An object that does not override
   * {@code toString} is described by its fields.
   */
  static String printed(Object field) {
    return printed(field, 0);
  }

  /**
   * Like {@link #printed(Object)}, but returns the text's bytes, each stored as one ISO-8859-1
   * character.
   */
  static String raw(Object field) {
    if (field instanceof NullWritable) {
      return "";
    }
    // Use a Text's own bytes, because decoding would turn all invalid UTF-8 into the same
    // character.
    return field instanceof Text text
        ? new String(text.getBytes(), 0, text.getLength(), ISO_8859_1)
        : RecordLine.raw(printed(field));
  }

  /**
   * Formats a value without the identity hash codes of {@code Object.toString}, which vary from run
   * to run.
   */
  private static String printed(@Nullable Object value, int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException(
          "A record is nested too deeply to be printed field by field. Add a toString() method to its class");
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

  /**
   * Replaces each default {@code toString} text, such as {@code Sale@1a2b3c}, with the fields of
   * that object. Such texts appear when a container such as {@code ArrayWritable} prints items that
   * do not override {@code toString}.
   */
  private static String withoutAddresses(String text, Object container, int depth) {
    // Replace longer texts first, since one Class@hash text may be a prefix of another.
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
    // Do not look inside a JDK object, because the JDK's fields are closed to reflection.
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
