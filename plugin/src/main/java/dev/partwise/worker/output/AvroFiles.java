package dev.partwise.worker.output;

import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.IndexedRecord;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Reads an Avro file by its own schema, with only such calls as Avro 1.7 has. */
final class AvroFiles implements RecordFile {
  private static final int MARKER = 16;
  private static final Pattern SCALE = Pattern.compile("\"scale\":(\\d+)");

  private final IdentityHashMap<Schema, Integer> scales = new IdentityHashMap<>();

  @Override
  public void writeLines(Path file, Configuration conf, OutputStream out) throws IOException {
    // A model of its own has no conversions, whatever the job has added to the shared one.
    try (DataFileReader<Object> reader =
        new DataFileReader<>(
            file.toFile(), new GenericDatumReader<>(null, null, new GenericData()))) {
      checkEnd(file, reader.previousSync());
      while (reader.hasNext()) {
        Json.writeLine(json(reader.next(), reader.getSchema()), out);
      }
    }
  }

  /** Avro takes a file that ends in the middle of a block for a shorter one. */
  private static void checkEnd(Path file, long headerEnd) throws IOException {
    byte[] first = new byte[MARKER];
    byte[] last = new byte[MARKER];
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      in.seek(headerEnd - MARKER);
      in.readFully(first);
      in.seek(in.length() - MARKER);
      in.readFully(last);
    }
    if (!Arrays.equals(first, last)) {
      throw new EOFException("It ends in the middle of a block");
    }
  }

  private String json(@Nullable Object value, Schema schema) {
    if (value == null) {
      return Json.NULL;
    }
    return switch (schema.getType()) {
      case RECORD -> {
        Map<String, String> fields = new LinkedHashMap<>();
        for (Schema.Field field : schema.getFields()) {
          fields.put(field.name(), json(((IndexedRecord) value).get(field.pos()), field.schema()));
        }
        yield Json.object(fields);
      }
      case UNION ->
          json(value, schema.getTypes().get(GenericData.get().resolveUnion(schema, value)));
      case ARRAY ->
          Json.array(
              ((Collection<?>) value)
                  .stream().map(item -> json(item, schema.getElementType())).toList());
      case MAP ->
          Json.map(
              ((Map<?, ?>) value)
                  .entrySet().stream()
                      .map(
                          entry ->
                              Map.entry(
                                  Json.string(entry.getKey().toString()),
                                  json(entry.getValue(), schema.getValueType())))
                      .toList());
      case STRING, ENUM -> Json.string(value.toString());
      case BYTES -> {
        byte[] bytes = new byte[((ByteBuffer) value).remaining()];
        ((ByteBuffer) value).get(bytes);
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

  private String binary(byte[] bytes, Schema schema) {
    if (!"decimal".equals(schema.getProp("logicalType"))) {
      return Json.bytes(bytes);
    }
    int scale =
        scales.computeIfAbsent(
            schema,
            type ->
                SCALE
                    .matcher(type.toString())
                    .results()
                    .mapToInt(match -> Integer.parseInt(match.group(1)))
                    .findFirst()
                    .orElse(0));
    return Json.decimal(new BigDecimal(new BigInteger(bytes), scale));
  }

  private static String whole(long value, String type) {
    ChronoUnit unit =
        switch (type.substring(type.lastIndexOf('-') + 1)) {
          case "micros" -> ChronoUnit.MICROS;
          case "nanos" -> ChronoUnit.NANOS;
          default -> ChronoUnit.MILLIS;
        };
    return switch (type) {
      case "date" -> Json.date(value);
      case "time-millis", "time-micros" -> Json.time(value, unit);
      case "timestamp-millis", "timestamp-micros", "timestamp-nanos" ->
          Json.timestamp(Instant.EPOCH.plus(value, unit), true);
      case "local-timestamp-millis", "local-timestamp-micros", "local-timestamp-nanos" ->
          Json.timestamp(Instant.EPOCH.plus(value, unit), false);
      default -> Long.toString(value);
    };
  }
}
