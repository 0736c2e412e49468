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
 * A key or a value as findings and traces show it. The text is taken from the object's fields,
 * without calling any of the user's code. It may be cut short, and may change between releases,
 * unlike {@link StoredText}.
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

  /** Returns a record as a finding shows it. */
  public static String show(Object record) {
    // A trace shows every record, and these are the most common ones.
    if (record.getClass() == IntWritable.class || record.getClass() == LongWritable.class) {
      return record.toString();
    }
    return record.getClass() == Text.class
        ? Stacks.cut(content(record), LONGEST)
        : new DisplayText(record).toString();
  }

  /** The same at its full length, to be searched. */
  public static String showWhole(Object record) {
    return record.getClass() == Text.class
        ? record.toString()
        : requireNonNullElseGet(LibraryRecords.text(record), () -> show(record));
  }

  /** Returns a key and a value as a line of text would have them. */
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
   * Returns a key as the job itself prints it. This does call its {@code toString}, so it is only
   * for a job that is failing anyway.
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

  /** Returns the class of this name, if the record holds an object of it. */
  public @Nullable Class<?> classNamed(String name) {
    return classes.get(name);
  }

  /** Whether it holds a collection whose order is no part of its value. */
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

  /** Whether the name of its one field would add nothing, as for an {@code IntWritable}. */
  private static boolean isPlain(Object value, Map<String, String> fields) {
    return fields.size() == 1
        && (baseOf(value) == value.getClass() || fields.containsKey(baseOf(value).getSimpleName()));
  }

  /** Returns the class itself or its nearest ancestor, whichever is the JDK's or Hadoop's. */
  private static Class<?> baseOf(Object value) {
    Class<?> base = value.getClass();
    while (!base.getModule().isNamed() && !base.getName().startsWith("org.apache.hadoop.")) {
      base = base.getSuperclass();
    }
    return base;
  }

  private Map<String, String> fieldsOf(Object value, int depth) {
    classes.put(value.getClass().getName(), value.getClass());
    // A library's own hash table is seen by its fields, which do not say that.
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

  /** Returns what the JDK's or Hadoop's part of an object holds, unless its fields tell that. */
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
    // The text of the JDK's other classes may be an address, or call the user's toString.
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
