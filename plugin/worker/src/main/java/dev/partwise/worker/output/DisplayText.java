package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.driver.log.Stacks;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Formats a key or a value for findings and traces. The text is built from the object's fields,
 * without calling any of the user's code. Unlike {@link StoredText}, it may be shortened, and may
 * change between releases.
 */
public final class DisplayText {
  private static final int DEEPEST = 6;
  private static final int MOST_ITEMS = 200;
  private static final int MOST_PARTS = 2_000;
  private static final int LONGEST = 200;

  private final Map<String, String> fields;
  private final Map<String, Class<?>> classes = new HashMap<>();
  private final boolean isPlain;
  private boolean hasHashOrder;
  private int parts;

  public DisplayText(Object record) {
    this.fields = fieldsOf(record, 0);
    this.isPlain = isPlain(record, fields);
  }

  /** Returns the text of a key or a value, shortened if it is long. */
  public static String show(Object record) {
    // A fast path for the most common types, because a trace formats every record.
    if (record.getClass() == IntWritable.class || record.getClass() == LongWritable.class) {
      return record.toString();
    }
    return record.getClass() == Text.class
        ? Stacks.cut(content(record), LONGEST)
        : new DisplayText(record).toString();
  }

  /**
   * Like {@link #show}, but does not shorten a {@code Text} or a library's record, so that the
   * result can be searched.
   */
  public static String showWhole(Object record) {
    return record.getClass() == Text.class
        ? record.toString()
        : requireNonNullElseGet(LibraryRecords.text(record), () -> show(record));
  }

  /** Returns a key and a value separated by a tab, shortened if the result is long. */
  public static String showRecord(@Nullable Object key, @Nullable Object value) {
    return Stacks.cut(showWholeRecord(key, value), LONGEST);
  }

  public static String showWholeRecord(@Nullable Object key, @Nullable Object value) {
    return Stream.of(key, value)
        .filter(part -> part != null && !(part instanceof NullWritable))
        .map(DisplayText::showWhole)
        .collect(Collectors.joining("\t"));
  }

  /**
   * Returns a key as the job itself would print it. This calls the user's {@code toString}, so use
   * it only for a job that has already failed.
   */
  public static String showAsPrinted(Object key) {
    try {
      return Stacks.cut(StoredText.printed(key), LONGEST);
    } catch (RuntimeException e) {
      // A broken toString must not hide the failure that is being reported.
      return key.getClass().getName();
    }
  }

  /** Returns the text of each field, by its name. */
  public Map<String, String> fields() {
    return fields;
  }

  /**
   * Returns the class with this name if the record contains an instance of it, and otherwise null.
   */
  public @Nullable Class<?> classNamed(String name) {
    return classes.get(name);
  }

  /** Returns whether the record contains an unordered collection, such as a {@code HashSet}. */
  public boolean hasHashOrder() {
    return hasHashOrder;
  }

  public List<String> fieldsUnlike(DisplayText other) {
    List<String> unlike = new ArrayList<>();
    for (Map.Entry<String, String> field : fields.entrySet()) {
      if (!field.getValue().equals(other.fields.get(field.getKey()))) {
        unlike.add(field.getKey());
      }
    }
    return unlike;
  }

  @Override
  public String toString() {
    return Stacks.cut(text(fields, isPlain), LONGEST);
  }

  private static String text(Map<String, String> fields, boolean isPlain) {
    return isPlain ? fields.values().iterator().next() : fields.toString();
  }

  /**
   * Returns whether the object only wraps a single value, as an {@code IntWritable} does, so that
   * the field's name is not worth showing.
   */
  private static boolean isPlain(Object value, Map<String, String> fields) {
    return fields.size() == 1
        && (baseOf(value) == value.getClass() || fields.containsKey(baseOf(value).getSimpleName()));
  }

  /** Returns the nearest class in the object's hierarchy that belongs to the JDK or to Hadoop. */
  private static Class<?> baseOf(Object value) {
    Class<?> base = value.getClass();
    while (!base.getModule().isNamed() && !base.getName().startsWith("org.apache.hadoop.")) {
      base = base.getSuperclass();
    }
    return base;
  }

  private Map<String, String> fieldsOf(Object value, int depth) {
    classes.put(value.getClass().getName(), value.getClass());
    // Recognize a third-party hash table by its class name. Such a table is formatted field
    // by field like any other object, so the name is the only sign that its entries are
    // unordered.
    hasHashOrder |=
        value.getClass().getSimpleName().contains("Hash")
            && !value.getClass().getModule().isNamed();
    Map<String, String> found = new LinkedHashMap<>();
    Class<?> base = baseOf(value);
    String json = LibraryRecords.text(value);
    if (json != null) {
      return Map.of(base.getSimpleName(), json);
    }
    String content = contentOf(value, base, depth);
    if (content != null) {
      found.put(base.getSimpleName(), content);
    }
    for (Field field : PrivateMembers.stateOf(value.getClass())) {
      if (content == null || !field.getDeclaringClass().isAssignableFrom(base)) {
        found.putIfAbsent(field.getName(), textOf(PrivateMembers.get(field, value), depth + 1));
      }
    }
    return found;
  }

  private String textOf(@Nullable Object value, int depth) {
    if (value == null) {
      return "null";
    }
    if (depth > DEEPEST || ++parts > MOST_PARTS || value instanceof Configuration) {
      return "...";
    }
    Map<String, String> inner = fieldsOf(value, depth);
    return text(inner, isPlain(value, inner));
  }

  /**
   * Returns the content of an array, a collection, a {@code Text} or a similar standard object.
   * Returns null for an object that is shown by its fields.
   */
  private @Nullable String contentOf(Object value, Class<?> base, int depth) {
    boolean isConcrete = !Modifier.isAbstract(base.getModifiers()) && base != Object.class;
    if (value.getClass().isArray()) {
      List<@Nullable Object> items = new ArrayList<>();
      for (int i = 0; i < Math.min(Array.getLength(value), MOST_ITEMS); i++) {
        items.add(Array.get(value, i));
      }
      return itemsOf(items, Array.getLength(value), true, depth);
    }
    if (value instanceof Text || value instanceof BytesWritable) {
      return content(value);
    }
    if (isConcrete && value instanceof Collection<?> items) {
      return itemsOf(
          items, items.size(), items instanceof List || items instanceof SortedSet, depth);
    }
    if (isConcrete && value instanceof Map<?, ?> map) {
      return itemsOf(map.entrySet(), map.size(), map instanceof SortedMap, depth);
    }
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    if (base != value.getClass() || !base.getModule().isNamed()) {
      return null;
    }
    if (value instanceof Map.Entry<?, ?> entry) {
      return textOf(entry.getKey(), depth) + "=" + textOf(entry.getValue(), depth);
    }
    // Only call toString on JDK values such as numbers and dates. On other JDK classes it
    // may print an identity hash code, or call the user's code.
    return value instanceof Comparable || value instanceof Number || value instanceof BitSet
        ? value.toString()
        : "...";
  }

  private String itemsOf(Collection<?> items, int size, boolean ordered, int depth) {
    hasHashOrder |= !ordered && size > 1;
    List<String> texts = new ArrayList<>();
    if (ordered || size <= MOST_ITEMS) {
      for (Iterator<?> each = items.iterator(); each.hasNext() && texts.size() < MOST_ITEMS; ) {
        texts.add(textOf(each.next(), depth + 1));
      }
    }
    if (!ordered) {
      Collections.sort(texts);
    }
    if (size > MOST_ITEMS) {
      texts.add(size + " in all");
    }
    return texts.toString();
  }

  private static String content(Object value) {
    BinaryComparable bytes = (BinaryComparable) value;
    int length = Math.min(bytes.getLength(), 4 * LONGEST);
    return value instanceof Text
        ? new String(bytes.getBytes(), 0, length, UTF_8)
        : HexFormat.of().formatHex(bytes.getBytes(), 0, length);
  }
}
