package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * Describes the full state of a key or a value as text that does not depend on the time zone,
 * identity hash codes or hash order.
 */
final class ObjectState {
  private static final List<Class<?>> UNDERSTOOD =
      List.of(
          Number.class,
          CharSequence.class,
          Writable.class,
          Boolean.class,
          Character.class,
          Enum.class,
          Collection.class,
          Map.class,
          ByteBuffer.class,
          BitSet.class,
          UUID.class,
          Class.class);

  private final Class<?> recordType;
  private final boolean storedAsWritable;
  private final boolean byDays;
  private final Map<Class<?>, StoredFields> classes = new HashMap<>();
  private final Map<Class<?>, Boolean> own = new HashMap<>();
  private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());

  /**
   * Counts the field values that could not be turned into text. If a Writable has such a field, its
   * description includes the output of its {@code write} method instead of that field.
   */
  private int unknowns;

  /**
   * One field of an object. The name is empty for the content of a collection or a {@code Text}.
   *
   * @param exact the value's exact text
   * @param plain the text that a straightforward {@code toString} would show for the value; null if
   *     there is none
   * @param printed whether the object's {@code toString} reads the field
   */
  record Part(String name, String exact, @Nullable String plain, boolean printed) {}

  ObjectState(Class<?> recordType) {
    this(recordType, Writable.class.isAssignableFrom(recordType), false);
  }

  private ObjectState(Class<?> recordType, boolean storedAsWritable, boolean byDays) {
    this.byDays = byDays;
    this.recordType = recordType;
    this.storedAsWritable = storedAsWritable;
  }

  /**
   * Returns an instance that describes records only by their fields, and never calls their {@code
   * write} method. Use it for records that Hadoop does not serialize, because their {@code write}
   * may be unimplemented.
   *
   * @param byDays whether a {@code java.sql.Date} at midnight is shown as a calendar date, which is
   *     the same in every time zone
   */
  static ObjectState ofFieldsAlone(Class<?> recordType, boolean byDays) {
    return new ObjectState(recordType, false, byDays);
  }

  /**
   * Returns the full state of a record. For one of the job's own classes, the text includes the
   * names of the class and its fields.
   */
  String whole(Object record) {
    if (!isOwn(record.getClass()) || record instanceof Enum) {
      return text(record, record.getClass());
    }
    return record.getClass().getSimpleName() + named(partsOf(record));
  }

  private static String named(List<Part> parts) {
    return parts.stream()
        .map(part -> part.name() + "=" + part.exact())
        .collect(Collectors.joining(", ", "{", "}"));
  }

  /**
   * Returns whether the named class is in the project, or shares a package prefix such as {@code
   * com.acme.} with the record class {@code type}. The fields of any other class may be caches
   * rather than data.
   */
  static boolean isRelated(String className, Class<?> type) {
    String name = JobClasses.originalName(className);
    String organisation =
        JobClasses.originalName(type.getName())
            .replaceFirst("^(org\\.apache\\.\\w+\\.|\\w+\\.\\w+\\.|\\w+\\.|).*", "$1");
    return !name.matches("(javax?|org\\.apache\\.hadoop\\.(io|conf|util|fs))\\..*|\\[.*")
        && (JobClasses.isInProject(name)
            || (!organisation.isEmpty() && name.startsWith(organisation)));
  }

  List<Field> fieldsOf(Class<?> type) {
    return stored(type).all();
  }

  List<Part> partsOf(Object value) {
    List<Part> parts = new ArrayList<>();
    enclosing.add(value);
    int before = unknowns;
    String content = contentOf(value);
    if (content != null) {
      parts.add(new Part("", content, plain(value, content), true));
    }
    // Skip the internal fields of a Text, a collection or a similar library class. Its
    // content was added above, and those fields only show how the content is stored.
    if (content == null || (!(value instanceof Enum) && isOwn(value.getClass()))) {
      StoredFields stored = stored(value.getClass());
      for (Field field : stored.all()) {
        if (content == null || isOwn(field.getDeclaringClass())) {
          Object part = PrivateMembers.get(field, value);
          int known = unknowns;
          String exact = text(part, field.getType());
          if (unknowns == known) {
            parts.add(
                new Part(field.getName(), exact, plain(part, exact), stored.isPrinted(field)));
          }
        }
      }
    }
    if (unknowns > before && value instanceof Writable record) {
      unknowns = before;
      // Mark this part as printed by toString, so that it does not count as omitted data. The
      // output of write() repeats the fields that toString prints, and the user may have
      // masked some of those fields to exclude them from the comparison.
      parts.add(new Part("written", written(record), null, true));
    }
    enclosing.remove(value);
    return parts;
  }

  /**
   * Returns whether an object in a Writable's field can be trusted to reflect exactly what the
   * Writable serializes. A date or a third-party object cannot be trusted. Its fields may include
   * the machine's time zone or a cache, or the object may only help to write another field.
   */
  private boolean isUnderstood(Object value) {
    return value.getClass().isArray()
        || UNDERSTOOD.stream().anyMatch(type -> type.isInstance(value))
        || isOwn(value.getClass());
  }

  /**
   * Returns the values that a Writable's {@code write} method writes, one for each call to its
   * {@code DataOutput}.
   */
  static String written(Writable record) {
    try {
      try {
        return calls(record);
      } catch (ClassCastException e) {
        // The write method casts its DataOutput to a stream, so the recording DataOutput cannot
        // be used. Let it write to a real stream instead.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        record.write(new DataOutputStream(bytes));
        return quoted(bytes.toByteArray());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String calls(Writable record) throws IOException {
    List<String> calls = new ArrayList<>();
    InvocationHandler noting =
        (proxy, method, arguments) -> {
          if (arguments[0] instanceof byte[] bytes) {
            int start = arguments.length > 1 ? (int) arguments[1] : 0;
            calls.add(
                quoted(
                    Arrays.copyOfRange(
                        bytes,
                        start,
                        arguments.length > 1 ? start + (int) arguments[2] : bytes.length)));
          } else {
            calls.add(scalar(arguments[0]));
          }
          return null;
        };
    record.write(
        (DataOutput) Proxy.newProxyInstance(null, new Class<?>[] {DataOutput.class}, noting));
    return calls.toString();
  }

  private boolean isOwn(Class<?> type) {
    return own.computeIfAbsent(type, each -> isRelated(each.getName(), recordType));
  }

  private StoredFields stored(Class<?> type) {
    return classes.computeIfAbsent(type, StoredFields::new);
  }

  private static @Nullable String plain(@Nullable Object value, String exact) {
    if (value instanceof String || value instanceof Text) {
      // Return a string's content without its quotes. Return null if the string contains
      // escapes, because its unquoted text would be ambiguous.
      return exact.startsWith("\"") && exact.indexOf('\\') < 0
          ? exact.substring(1, exact.length() - 1)
          : null;
    }
    return value == null || exact.startsWith("\"") ? null : exact;
  }

  /**
   * Returns the exact text of a value. The value's class is named too, unless the declared type
   * implies it.
   */
  private String text(@Nullable Object value, Class<?> declared) {
    if (value == null) {
      return Json.NULL;
    }
    if (enclosing.contains(value)) {
      return "(itself)";
    }
    if (!isUnderstood(value) && storedAsWritable) {
      unknowns++;
      return "";
    }
    Class<?> type =
        value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    boolean implied =
        declared.isPrimitive()
            || declared == type
            || value instanceof String
            || (type.getModule().isNamed()
                && (value instanceof Collection
                    || value instanceof Map
                    || value instanceof ByteBuffer));
    List<Part> parts = partsOf(value);
    String text = parts.size() == 1 ? parts.get(0).exact() : named(parts);
    return implied ? text : type.getSimpleName() + "(" + text + ")";
  }

  /**
   * Returns the content of a scalar, an array or a collection, or null for an object that is
   * described by its fields.
   */
  private @Nullable String contentOf(Object value) {
    Class<?> type = value.getClass();
    if (value instanceof Text text) {
      return quoted(text.copyBytes());
    }
    if (value instanceof BytesWritable || value instanceof byte[] || value instanceof ByteBuffer) {
      return "x" + HexFormat.of().formatHex(bytesOf(value));
    }
    if (value instanceof Optional<?> maybe) {
      return text(maybe.orElse(null), Object.class);
    }
    if (type.isArray()) {
      return IntStream.range(0, Array.getLength(value))
          .mapToObj(index -> text(Array.get(value, index), type.getComponentType()))
          .toList()
          .toString();
    }
    if (value instanceof Collection<?> items) {
      boolean ordered =
          items instanceof List
              || items instanceof Deque
              || items instanceof SortedSet
              || items instanceof LinkedHashSet;
      return items(items.stream().map(item -> text(item, Object.class)), ordered).toString();
    }
    if (value instanceof Map<?, ?> map) {
      boolean ordered = map instanceof SortedMap || map instanceof LinkedHashMap;
      return "{"
          + String.join(
              ", ",
              items(
                  map.entrySet().stream()
                      .map(
                          entry ->
                              text(entry.getKey(), Object.class)
                                  + "="
                                  + text(entry.getValue(), Object.class)),
                  ordered))
          + "}";
    }
    if (byDays
        && value instanceof java.sql.Date day
        && day.equals(java.sql.Date.valueOf(day.toLocalDate()))) {
      return Long.toString(TimeUnit.DAYS.toMillis(day.toLocalDate().toEpochDay()));
    }
    boolean byFields =
        !type.getModule().isNamed()
            && !(value instanceof Enum)
            && (value instanceof Writable || isOwn(type) || !StoredText.hasToString(type));
    return byFields ? null : scalar(value);
  }

  // java.util.Date is outdated, but must be handled because users' records may have Date fields.
  @SuppressWarnings("JavaUtilDate")
  private static String scalar(Object value) {
    if (value instanceof Double number) {
      return Json.number((double) number);
    }
    if (value instanceof Float number) {
      return Json.number((float) number);
    }
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    if (value instanceof Timestamp time) {
      return Json.string(time.toInstant().toString());
    }
    if (value instanceof Date || value instanceof Calendar) {
      return Long.toString(
          value instanceof Date date ? date.getTime() : ((Calendar) value).getTimeInMillis());
    }
    String text = StoredText.hasToString(value.getClass()) ? value.toString() : "";
    return value instanceof Number || value instanceof Boolean ? text : Json.string(text);
  }

  private static List<String> items(Stream<String> texts, boolean ordered) {
    return (ordered ? texts : texts.sorted()).toList();
  }

  private static String quoted(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    return Arrays.equals(text.getBytes(UTF_8), bytes)
        ? Json.string(text)
        : "x" + HexFormat.of().formatHex(bytes);
  }

  static byte[] bytesOf(Object value) {
    if (value instanceof ByteBuffer buffer) {
      byte[] bytes = new byte[buffer.remaining()];
      buffer.duplicate().get(bytes);
      return bytes;
    }
    return value instanceof BytesWritable writable ? writable.copyBytes() : (byte[]) value;
  }
}
