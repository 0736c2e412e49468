package dev.partwise.worker.output;

import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * Makes lines of records that no file holds. They go by fields, as a {@code toString} may leave
 * some out.
 */
public final class FieldLines {
  private final Map<Class<?>, ObjectState> states = new HashMap<>();
  private final boolean isNeutral;

  /** Takes whether a day is to have the same text in every time zone. */
  public FieldLines(boolean isNeutral) {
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
            statement, RecordLine.raw("bound=" + bound.stream().map(FieldLines::bound).toList()));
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
      return Stream.of(items).map(FieldLines::bound).toList().toString();
    }
    return value instanceof Enum
            || (value.getClass().getModule().isNamed() && RecordText.hasToString(value.getClass()))
        ? Json.string(value.toString())
        : "(" + value.getClass().getSimpleName() + ")";
  }

  private String text(Object part) {
    if (part instanceof Text || part instanceof String) {
      return RecordText.raw(part)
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
}
