package dev.partwise.worker.output;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Makes lines of records that no file holds. They go by fields, as a {@code toString} may leave
 * some out.
 */
public final class FieldLines {
  private final Map<Class<?>, ObjectState> states = new HashMap<>();

  /** Returns one line, with one character for each byte. */
  public String of(@Nullable Object key, @Nullable Object value) {
    return Stream.of(key, value)
        .filter(part -> part != null && !(part instanceof NullWritable))
        .map(this::text)
        .collect(Collectors.joining("\t"));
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
            : states.computeIfAbsent(part.getClass(), ObjectState::ofFieldsAlone).whole(part));
  }
}
