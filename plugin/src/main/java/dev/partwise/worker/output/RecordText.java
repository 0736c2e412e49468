package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.worker.Fields;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Writes a SequenceFile's record as the line that {@code TextOutputFormat} would make of it. */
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

  /** Returns a key or a value as it would stand in such a line. */
  public static String show(Object field) {
    return show(field, 0);
  }

  static void write(Object key, Object value, OutputStream out) throws IOException {
    writeField(key, out);
    if (!(key instanceof NullWritable) && !(value instanceof NullWritable)) {
      out.write('\t');
    }
    writeField(value, out);
    out.write('\n');
  }

  private static void writeField(Object field, OutputStream out) throws IOException {
    if (field instanceof NullWritable) {
      return;
    }
    // A Text's own bytes, as decoding would make all invalid sequences equal.
    byte[] bytes = field instanceof Text text ? text.copyBytes() : show(field).getBytes(UTF_8);
    String oneLine = new String(bytes, ISO_8859_1).replace("\n", "\\n").replace("\r", "\\r");
    out.write(oneLine.getBytes(ISO_8859_1));
  }

  /** Shows an object with no {@code toString} by its fields, since its address would vary. */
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
    return value == null || HAS_TO_STRING.get(value.getClass())
        ? String.valueOf(value)
        : showFields(value, depth);
  }

  private static String showFields(Object value, int depth) {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    for (Class<?> type = value.getClass(); type != Object.class; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        boolean isState = (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0;
        if (isState && !field.isSynthetic() && field.getType() != Configuration.class) {
          Object content = Fields.get(type, field.getName(), value);
          text.add(field.getName() + "=" + show(content, depth + 1));
        }
      }
    }
    return text.toString();
  }
}
