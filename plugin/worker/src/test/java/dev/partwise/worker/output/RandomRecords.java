package dev.partwise.worker.output;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.orc.TypeDescription;
import org.apache.orc.mapred.OrcList;
import org.apache.orc.mapred.OrcMap;
import org.apache.orc.mapred.OrcStruct;
import org.apache.orc.mapred.OrcTimestamp;

/**
 * Random types that Avro, Parquet and ORC all support, and values of those types with their
 * expected JSON.
 */
final class RandomRecords {
  record Value(Object avro, WritableComparable<?> orc, String json) {}

  record Kind(Schema avro, String orc, Supplier<Value> values) {}

  private final Random random;
  private int names;

  RandomRecords(long seed) {
    this.random = new Random(seed);
  }

  Kind record(int depth) {
    List<Kind> kinds =
        Stream.generate(() -> maybeNull(any(depth))).limit(1 + random.nextInt(5)).toList();
    List<Schema.Field> fields = new ArrayList<>();
    StringJoiner orc = new StringJoiner(",", "struct<", ">");
    for (Kind kind : kinds) {
      // The names are in descending order, so that the test fails if the fields get sorted.
      String name = "f" + (9 - fields.size());
      fields.add(new Schema.Field(name, kind.avro()));
      orc.add(name + ":" + kind.orc());
    }
    Schema schema = Schema.createRecord("R" + names++, null, "test", false, fields);
    return new Kind(
        schema,
        orc.toString(),
        () -> {
          GenericData.Record avro = new GenericData.Record(schema);
          OrcStruct struct = new OrcStruct(TypeDescription.fromString(orc.toString()));
          StringJoiner json = new StringJoiner(",", "{", "}");
          for (int i = 0; i < kinds.size(); i++) {
            Value value = kinds.get(i).values().get();
            avro.put(i, value.avro());
            struct.setFieldValue(i, value.orc());
            json.add("\"" + fields.get(i).name() + "\":" + value.json());
          }
          return new Value(avro, struct, json.toString());
        });
  }

  private Kind any(int depth) {
    return switch (random.nextInt(depth == 0 ? 8 : 11)) {
      case 0 ->
          simple(
              Schema.create(Schema.Type.LONG),
              "bigint",
              n ->
                  new Value(
                      n * 99_999_999_999L,
                      new LongWritable(n * 99_999_999_999L),
                      "" + n * 99_999_999_999L));
      case 1 ->
          simple(
              Schema.create(Schema.Type.BOOLEAN),
              "boolean",
              n -> new Value(n > 0, new BooleanWritable(n > 0), "" + (n > 0)));
      case 2 ->
          simple(
              Schema.create(Schema.Type.DOUBLE),
              "double",
              n -> new Value(n / 4.0, new DoubleWritable(n / 4.0), "" + n / 4.0));
      case 3 ->
          simple(
              Schema.create(Schema.Type.STRING),
              "string",
              n -> new Value("é\t\"" + n, new Text("é\t\"" + n), "\"é\\t\\\"" + n + "\""));
      case 4 ->
          simple(
              Schema.create(Schema.Type.BYTES),
              "binary",
              n ->
                  new Value(
                      ByteBuffer.wrap(new byte[] {0, -1}),
                      new BytesWritable(new byte[] {0, -1}),
                      "\"AP8=\""));
      case 5 ->
          simple(
              LogicalTypes.decimal(9, 2).addToSchema(Schema.create(Schema.Type.BYTES)),
              "decimal(9,2)",
              RandomRecords::decimal);
      case 6 ->
          simple(
              LogicalTypes.date().addToSchema(Schema.create(Schema.Type.INT)),
              "date",
              n -> new Value(n, new DateWritable(n), "\"" + LocalDate.ofEpochDay(n) + "\""));
      case 7 ->
          simple(
              LogicalTypes.timestampMillis().addToSchema(Schema.create(Schema.Type.LONG)),
              "timestamp with local time zone",
              RandomRecords::moment);
      case 8 -> record(depth - 1);
      case 9 -> list(any(depth - 1));
      default -> map(maybeNull(any(depth - 1)));
    };
  }

  private static Value decimal(int cents) {
    BigDecimal value = BigDecimal.valueOf(cents, 2);
    return new Value(
        ByteBuffer.wrap(value.unscaledValue().toByteArray()),
        new HiveDecimalWritable(value.toString()),
        value.toString());
  }

  private static Value moment(int hours) {
    long millis = hours * 3_600_000L + 61_123;
    return new Value(millis, new OrcTimestamp(millis), "\"" + Instant.ofEpochMilli(millis) + "\"");
  }

  private Kind simple(Schema avro, String orc, IntFunction<Value> values) {
    return new Kind(avro, orc, () -> values.apply(random.nextInt(2_000) - 1_000));
  }

  private Kind maybeNull(Kind kind) {
    return random.nextBoolean()
        ? kind
        : new Kind(
            Schema.createUnion(Schema.create(Schema.Type.NULL), kind.avro()),
            kind.orc(),
            () -> random.nextBoolean() ? kind.values().get() : new Value(null, null, "null"));
  }

  private Kind list(Kind item) {
    String orc = "array<" + item.orc() + ">";
    return new Kind(
        Schema.createArray(item.avro()),
        orc,
        () -> {
          List<Value> items = Stream.generate(item.values()).limit(random.nextInt(3)).toList();
          OrcList<WritableComparable<?>> list = new OrcList<>(TypeDescription.fromString(orc));
          items.forEach(each -> list.add(each.orc()));
          return new Value(
              items.stream().map(Value::avro).toList(),
              list,
              items.stream().map(Value::json).collect(Collectors.joining(",", "[", "]")));
        });
  }

  private Kind map(Kind item) {
    String orc = "map<string," + item.orc() + ">";
    return new Kind(
        Schema.createMap(item.avro()),
        orc,
        () -> {
          Map<String, Object> avro = new TreeMap<>(Comparator.reverseOrder());
          OrcMap<Text, WritableComparable<?>> map = new OrcMap<>(TypeDescription.fromString(orc));
          StringJoiner json = new StringJoiner(",", "{", "}");
          for (String key : List.of("a", "a b", "b").subList(0, random.nextInt(4))) {
            Value value = item.values().get();
            avro.put(key, value.avro());
            map.put(new Text(key), value.orc());
            json.add("\"" + key + "\":" + value.json());
          }
          return new Value(avro, map, json.toString());
        });
  }
}
