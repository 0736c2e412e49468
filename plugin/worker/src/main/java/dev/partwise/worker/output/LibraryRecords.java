package dev.partwise.worker.output;

import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Converts Avro, Parquet, ORC and HBase records to JSON. It uses reflection, because those classes
 * come from the job's own libraries.
 */
final class LibraryRecords {
  private static final int DEEPEST = 20;

  /** The description of each kind of deletion, by HBase's type code for the cell. */
  private static final Map<Integer, String> DELETIONS =
      Map.of(
          8,
          "one version of ",
          10,
          "one version of the family ",
          12,
          "all versions of ",
          14,
          "the family ");

  private enum Kind {
    WRAPPER("org.apache.avro.mapred.AvroWrapper"),
    AVRO("org.apache.avro.generic.IndexedRecord"),
    STRING("org.apache.avro.util.Utf8"),
    PARQUET("org.apache.parquet.example.data.Group"),
    ORC("org.apache.orc.mapred.OrcStruct"),
    ORC_KEY("org.apache.orc.mapred.OrcKey"),
    ORC_VALUE("org.apache.orc.mapred.OrcValue"),
    HBASE_BYTES("org.apache.hadoop.hbase.io.ImmutableBytesWritable"),
    HBASE("org.apache.hadoop.hbase.client.Mutation"),
    OTHER("");

    private final String type;

    Kind(String type) {
      this.type = type;
    }
  }

  private static final ClassValue<Kind> KINDS =
      new ClassValue<>() {
        @Override
        protected Kind computeValue(Class<?> type) {
          return Stream.concat(
                  Stream.of(Kind.values()).filter(kind -> kind.type.equals(type.getName())),
                  Stream.concat(
                          Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                      .map(KINDS::get))
              .filter(kind -> kind != Kind.OTHER)
              .findFirst()
              .orElse(Kind.OTHER);
        }
      };

  private LibraryRecords() {}

  /**
   * Returns a library's record as JSON, or null for any other object. A record that is just a
   * string is returned without quotes.
   */
  static @Nullable String text(Object record) {
    if (record.getClass().getName().startsWith("org.apache.hadoop.io.")
        || record.getClass().getModule().isNamed()
        || KINDS.get(record.getClass()) == Kind.OTHER) {
      return null;
    }
    try {
      Object content = unwrap(record);
      return content instanceof CharSequence ? content.toString() : json(content, 0);
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }

  private static @Nullable Object unwrap(Object record) throws ReflectiveOperationException {
    return switch (KINDS.get(record.getClass())) {
      case WRAPPER -> call(record, "datum");
      case HBASE_BYTES ->
          (int) call(record, "getLength") == 0 ? "" : printable((byte[]) call(record, "copyBytes"));
      case ORC_KEY -> record.getClass().getField("key").get(record);
      case ORC_VALUE -> record.getClass().getField("value").get(record);
      default -> record;
    };
  }

  private static String json(@Nullable Object value, int depth)
      throws ReflectiveOperationException {
    if (value == null || depth > DEEPEST) {
      return Json.NULL;
    }
    Map<String, String> members = new LinkedHashMap<>();
    for (Map.Entry<?, ?> member : membersOf(value).entrySet()) {
      members.put(String.valueOf(member.getKey()), json(member.getValue(), depth + 1));
    }
    if (!members.isEmpty() || value instanceof Map) {
      return Json.object(members);
    }
    if (value instanceof Collection<?> items) {
      List<String> texts = new ArrayList<>();
      for (Object item : items) {
        texts.add(json(item, depth + 1));
      }
      return Json.array(texts);
    }
    if (value instanceof ByteBuffer) {
      return Json.bytes(ObjectState.bytesOf(value));
    }
    boolean bare =
        value instanceof Number
            || value instanceof Boolean
            || value
                .getClass()
                .getSimpleName()
                .matches("(Boolean|Byte|Short|Int|Long|Float|Double|HiveDecimal)Writable");
    return bare ? value.toString() : Json.string(StoredText.printed(value));
  }

  private static Map<?, ?> membersOf(Object value) throws ReflectiveOperationException {
    Kind kind = KINDS.get(value.getClass());
    if (kind == Kind.HBASE) {
      return cellsOf(value);
    }
    List<?> fields =
        switch (kind) {
          case AVRO -> (List<?>) call(call(value, "getSchema"), "getFields");
          case PARQUET -> (List<?>) call(call(value, "getType"), "getFields");
          case ORC -> (List<?>) call(call(value, "getSchema"), "getFieldNames");
          default -> List.of();
        };
    Map<Object, @Nullable Object> members = new LinkedHashMap<>();
    for (Object field : fields) {
      int index = members.size();
      switch (kind) {
        case AVRO -> members.put(call(field, "name"), call(value, "get", index));
        case PARQUET -> members.put(call(field, "getName"), parquetField(value, field, index));
        default -> members.put(field, call(value, "getFieldValue", index));
      }
    }
    return value instanceof Map<?, ?> map ? map : members;
  }

  /**
   * Returns the row, cells and attributes of an HBase mutation. Timestamps that are left for the
   * server to set are omitted.
   */
  private static Map<String, Object> cellsOf(Object mutation) throws ReflectiveOperationException {
    List<String> cells = new ArrayList<>();
    for (Object family : ((Map<?, ?>) call(mutation, "getFamilyCellMap")).values()) {
      for (Object cell : (List<?>) family) {
        long stamp = (long) call(cell, "getTimestamp");
        cells.add(
            DELETIONS.getOrDefault((int) (byte) call(cell, "getTypeByte"), "")
                + partOf(cell, "Family")
                + ":"
                + partOf(cell, "Qualifier")
                + (stamp == Long.MAX_VALUE ? "" : "@" + stamp)
                + "="
                + partOf(cell, "Value"));
      }
    }
    Map<String, Object> members = new LinkedHashMap<>();
    members.put(mutation.getClass().getSimpleName(), printable((byte[]) call(mutation, "getRow")));
    members.put("cells", cells);
    long time = (long) call(mutation, "getTimeStamp");
    if (time != Long.MAX_VALUE) {
      members.put("time", time);
    }
    // The attributes include the mutation's time to live and its visibility.
    new TreeMap<>((Map<?, ?>) call(mutation, "getAttributesMap"))
        .forEach((name, value) -> members.put(name.toString(), printable((byte[]) value)));
    return members;
  }

  private static String partOf(Object cell, String part) throws ReflectiveOperationException {
    int start = (int) call(cell, "get" + part + "Offset");
    return printable(
        Arrays.copyOfRange(
            (byte[]) call(cell, "get" + part + "Array"),
            start,
            start + ((Number) call(cell, "get" + part + "Length")).intValue()));
  }

  /** Formats bytes as the HBase shell does. */
  private static String printable(byte[] bytes) {
    StringBuilder text = new StringBuilder();
    for (byte each : bytes) {
      text.append(
          each >= ' ' && each <= '~' && each != '\\'
              ? Character.toString(each)
              : "\\x" + HexFormat.of().withUpperCase().toHexDigits(each));
    }
    return text.toString();
  }

  private static @Nullable Object parquetField(Object group, Object field, int index)
      throws ReflectiveOperationException {
    List<Object> items = new ArrayList<>();
    for (int item = 0; item < (int) call(group, "getFieldRepetitionCount", index); item++) {
      String type =
          (boolean) call(field, "isPrimitive")
              ? call(field, "getPrimitiveTypeName").toString()
              : "";
      String getter =
          switch (type) {
            case "" -> "getGroup";
            case "INT32" -> "getInteger";
            case "INT64" -> "getLong";
            case "FLOAT" -> "getFloat";
            case "DOUBLE" -> "getDouble";
            case "BOOLEAN" -> "getBoolean";
            default -> "getValueToString";
          };
      items.add(call(group, getter, index, item));
    }
    return call(field, "getRepetition").toString().equals("REPEATED")
        ? items
        : items.isEmpty() ? null : items.get(0);
  }

  private static Object call(Object target, String name, Integer... numbers)
      throws ReflectiveOperationException {
    Method method =
        target
            .getClass()
            .getMethod(
                name, Collections.nCopies(numbers.length, int.class).toArray(new Class<?>[0]));
    method.setAccessible(true);
    return method.invoke(target, (Object[]) numbers);
  }
}
