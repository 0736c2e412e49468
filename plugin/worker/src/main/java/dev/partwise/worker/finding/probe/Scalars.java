package dev.partwise.worker.finding.probe;

import static java.util.Objects.requireNonNull;

import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * A copy of the primitive, enum and String fields of a record and of its nested Writables. The
 * values can be written back into a record later.
 */
public final class Scalars {
  private static final int DEEPEST = 3;

  /** The values, keyed by the chain of fields that leads from the record to each value. */
  private final Map<List<Field>, @Nullable Object> values = new HashMap<>();

  public Scalars(Object record) {
    collect(record, List.of());
  }

  /**
   * Returns the fields that deserialization did not restore. Such a field differs from the value
   * saved here, and still has its default value.
   *
   * @param read the field values of the deserialized record
   * @param blank the field values of a newly constructed record
   */
  List<List<Field>> notRestoredIn(Scalars read, Scalars blank) {
    return values.keySet().stream()
        .filter(path -> !Objects.equals(values.get(path), read.values.get(path)))
        .filter(
            path ->
                !blank.values.containsKey(path)
                    || Objects.equals(blank.values.get(path), read.values.get(path)))
        .toList();
  }

  /**
   * Sets the given fields of a record to the values that this object has saved. A field of a nested
   * object is skipped if the nested object is null.
   */
  void putInto(Object record, List<List<Field>> paths) {
    for (List<Field> path : paths) {
      Object holder = record;
      for (Field step : path.subList(0, path.size() - 1)) {
        holder =
            step.getDeclaringClass().isInstance(holder)
                ? PrivateMembers.get(step, requireNonNull(holder))
                : null;
      }
      Field last = path.get(path.size() - 1);
      if (last.getDeclaringClass().isInstance(holder)) {
        PrivateMembers.set(last.getDeclaringClass(), last.getName(), holder, values.get(path));
      }
    }
  }

  private void collect(Object holder, List<Field> above) {
    for (Field field : PrivateMembers.stateOf(holder.getClass())) {
      Object value = PrivateMembers.get(field, holder);
      List<Field> path = Stream.concat(above.stream(), Stream.of(field)).toList();
      if (field.getType().isPrimitive()
          || field.getType().isEnum()
          || field.getType() == String.class) {
        if (!Modifier.isFinal(field.getModifiers())) {
          values.put(path, value);
        }
      } else if (value instanceof Writable
          && !value.getClass().getName().startsWith("org.apache.hadoop.io.")
          && path.size() < DEEPEST) {
        collect(value, path);
      }
    }
  }
}
