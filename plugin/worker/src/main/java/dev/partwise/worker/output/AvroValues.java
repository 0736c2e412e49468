package dev.partwise.worker.output;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.util.Utf8;
import org.jspecify.annotations.Nullable;

/** Converts Avro's generic values to JSON. */
final class AvroValues {
  private final IdentityHashMap<Schema, Integer> scales = new IdentityHashMap<>();
  private final RecordLine line;

  AvroValues(RecordLine line) {
    this.line = line;
  }

  /**
   * Returns a reader of generic records.
   *
   * @param schema null for a file that contains its own schema
   */
  static GenericDatumReader<Object> reader(@Nullable Schema schema) {
    // Use a new GenericData, because the job may have added conversions to Avro's shared
    // instance, and those would change the decoded values.
    GenericData model =
        new GenericData() {
          /**
           * Disables the fast reader of newer Avro versions, which would bypass the {@code
           * readString} override below.
           */
          @Override
          public boolean isFastReaderEnabled() {
            return false;
          }
        };
    return new GenericDatumReader<>(schema, schema, model) {
      /**
       * Always reads a {@code Utf8}. A schema may ask for a {@code String}, which would lose bytes
       * that are not valid UTF-8.
       */
      @Override
      protected Object readString(Object old, Schema expected, org.apache.avro.io.Decoder in)
          throws IOException {
        return in.readString(null);
      }
    };
  }

  String json(@Nullable Object value, Schema schema) {
    if (value == null) {
      return Json.NULL;
    }
    return switch (schema.getType()) {
      case RECORD -> {
        Map<String, String> fields = new LinkedHashMap<>();
        for (Schema.Field field : schema.getFields()) {
          fields.put(
              field.name(),
              part(field.name(), ((IndexedRecord) value).get(field.pos()), field.schema()));
        }
        yield Json.object(fields);
      }
      case UNION -> branch(value, schema);
      case ARRAY -> {
        List<String> items = new ArrayList<>();
        for (Object item : (Collection<?>) value) {
          items.add(part(items.size(), item, schema.getElementType()));
        }
        yield Json.array(items);
      }
      case MAP -> {
        List<Map.Entry<String, String>> entries = new ArrayList<>();
        ((Map<?, ?>) value)
            .forEach(
                (key, item) ->
                    entries.add(
                        line.entry(() -> string(key), () -> json(item, schema.getValueType()))));
        yield Json.map(entries);
      }
      case STRING -> string(value);
      case ENUM -> Json.string(value.toString());
      case BYTES -> {
        byte[] bytes = new byte[((ByteBuffer) value).remaining()];
        ((ByteBuffer) value).duplicate().get(bytes);
        yield binary(bytes, schema);
      }
      case FIXED -> binary(((GenericFixed) value).bytes(), schema);
      case INT, LONG ->
          whole(
              ((Number) value).longValue(), requireNonNullElse(schema.getProp("logicalType"), ""));
      case FLOAT -> Json.number((float) value);
      case DOUBLE -> Json.number((double) value);
      default -> value.toString();
    };
  }

  private String part(Object name, @Nullable Object value, Schema schema) {
    return line.in(name, () -> json(value, schema));
  }

  private String branch(Object value, Schema union) {
    Schema branch = union.getTypes().get(GenericData.get().resolveUnion(union, value));
    if (union.getTypes().stream().filter(each -> each.getType() != Schema.Type.NULL).count() > 1) {
      line.hide("branch", branch.getFullName());
    }
    return json(value, branch);
  }

  private String string(Object value) {
    Utf8 text = (Utf8) value;
    return line.string(Arrays.copyOf(text.getBytes(), text.getByteLength()));
  }

  private String binary(byte[] bytes, Schema schema) {
    if (!"decimal".equals(schema.getProp("logicalType"))) {
      return Json.bytes(bytes);
    }
    int scale = scales.computeIfAbsent(schema, type -> AvroTypes.number(type, "scale"));
    return Json.decimal(new BigDecimal(new BigInteger(bytes), scale));
  }

  private String whole(long value, String type) {
    ChronoUnit unit =
        switch (type.substring(type.lastIndexOf('-') + 1)) {
          case "micros" -> ChronoUnit.MICROS;
          case "nanos" -> ChronoUnit.NANOS;
          default -> ChronoUnit.MILLIS;
        };
    return switch (type) {
      case "date" -> Json.date(value);
      case "time-millis", "time-micros" -> line.time(value, unit);
      case "timestamp-millis", "timestamp-micros", "timestamp-nanos" ->
          Json.timestamp(Instant.EPOCH.plus(value, unit), true);
      case "local-timestamp-millis", "local-timestamp-micros", "local-timestamp-nanos" ->
          Json.timestamp(Instant.EPOCH.plus(value, unit), false);
      default -> Long.toString(value);
    };
  }
}
