package dev.partwise.worker.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.avro.generic.GenericData;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.Writable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Records random schemas and Writables, changes one thing in each, and checks that the comparison
 * notices.
 */
class OneChangeTest {
  /** Groups of different types and values whose text is the same, or nearly the same. */
  private static final List<List<Map.Entry<String, Object>>> ALIKE =
      List.of(
          List.of(
              Map.entry("'int'", 7),
              Map.entry("'long'", 7L),
              Map.entry("['null','int']", 7),
              Map.entry("'int'", 8)),
          List.of(
              Map.entry("'float'", 0.5f),
              Map.entry("'double'", 0.5),
              Map.entry("'double'", Math.nextUp(0.5))),
          List.of(Map.entry("['int','long']", 7), Map.entry("['int','long']", 7L)),
          List.of(Map.entry("'string'", "AAAA"), Map.entry("'bytes'", ByteBuffer.allocate(3))),
          List.of(
              Map.entry("'string'", new Utf8(new byte[] {-1})),
              Map.entry("'string'", new Utf8(new byte[] {-2})),
              Map.entry("'string'", "\uFFFD")),
          List.of(
              Map.entry("{'type':'long','logicalType':'timestamp-millis'}", 0L),
              Map.entry("{'type':'long','logicalType':'timestamp-micros'}", 0L),
              Map.entry("'string'", "1970-01-01T00:00:00Z")),
          List.of(
              Map.entry("{'type':'long','logicalType':'time-micros'}", 0L),
              Map.entry("{'type':'long','logicalType':'time-micros'}", -86_400_000_000L)));

  private static final List<Writable> ITEMS =
      List.of(
          new IntWritable(1),
          new VIntWritable(1),
          new LongWritable(1),
          new Text("1"),
          new Text("1.0"),
          new FloatWritable(1),
          new DoubleWritable(1),
          new Text(new byte[] {-1}),
          new Text(new byte[] {-2}),
          new Text("xff"),
          new BytesWritable(new byte[] {-1}),
          new Text("\\n"),
          new Text("\n"),
          NullWritable.get(),
          new Text("(null)"),
          TestWritables.Sale.of("york", 1),
          TestWritables.Sale.of("york", 2),
          TestWritables.Rounded.of(1),
          TestWritables.Rounded.of(2));

  @TempDir private Path root;

  static LongStream seeds() {
    return LongStream.rangeClosed(1, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void inASchemaOrItsValues(long seed) throws IOException {
    Random random = new Random(seed * 7_919);
    List<Map.Entry<String, Object>> leaves =
        new ArrayList<>(ALIKE.get(random.nextInt(ALIKE.size())));
    Collections.shuffle(leaves, random);
    long shape = random.nextLong();
    GenericData.Record first = around(leaves.get(0), new Random(shape));
    GenericData.Record second = around(leaves.get(1), new Random(shape));

    expectNoticed("avro", RecordWriters.avro(first), RecordWriters.avro(second));
    expectNoticed("parquet", RecordWriters.parquet(first), RecordWriters.parquet(second));
    expectNoticed(
        "sequence",
        RecordWriters.avroSequence(first.getSchema(), first),
        RecordWriters.avroSequence(second.getSchema(), second));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void inAWritable(long seed) throws IOException {
    Random random = new Random(seed * 7_919);
    int item = random.nextInt(ITEMS.size() - 1);
    long shape = random.nextLong();
    Writable first = around(ITEMS.get(item), new Random(shape));
    Writable second = around(ITEMS.get(item + 1), new Random(shape));
    Text other = new Text("a");

    expectNoticed(
        "value", RecordWriters.sequence(other, first), RecordWriters.sequence(other, second));
    expectNoticed(
        "key", RecordWriters.sequence(first, other), RecordWriters.sequence(second, other));
  }

  private void expectNoticed(String name, RecordWriters.Content first, RecordWriters.Content second)
      throws IOException {
    RecordedFile file = new RecordedFile(root.resolve(name)).record(first);
    assertThat(file.complaint(first)).as(name).isEmpty();
    assertThat(file.complaint(second)).as(file.stored("part.txt")).contains("- ", "+ ");
  }

  /** Nests a value in up to three arrays, maps and records. */
  private static GenericData.Record around(Map.Entry<String, Object> leaf, Random random) {
    String type = leaf.getKey();
    Object value = leaf.getValue();
    for (int depth = random.nextInt(4); depth > 0; depth--) {
      switch (random.nextInt(3)) {
        case 0 -> {
          type = "{'type':'array','items':" + type + "}";
          value = Collections.nCopies(1 + random.nextInt(2), value);
        }
        case 1 -> {
          type = "{'type':'map','values':" + type + "}";
          value = Map.of("a\t\"b", value, "c", value);
        }
        default -> {
          type =
              "{'type':'record','name':'N"
                  + depth
                  + "','fields':[{'name':'n','type':'int'},{'name':'v','type':"
                  + type
                  + "}]}";
          GenericData.Record record = new GenericData.Record(RecordWriters.schema(type));
          record.put(0, random.nextInt());
          record.put(1, value);
          value = record;
        }
      }
    }
    return RecordWriters.record(type, value);
  }

  /**
   * Nests a value in up to three maps, some of which do not show their content in {@code toString}.
   */
  private static Writable around(Writable item, Random random) {
    Writable value = item;
    for (int depth = random.nextInt(4); depth > 0; depth--) {
      TestWritables.Basket basket = new TestWritables.Basket();
      basket.items.put(new IntWritable(random.nextInt()), ITEMS.get(random.nextInt(ITEMS.size())));
      basket.items.put(new Text("changed"), value);
      value = random.nextBoolean() ? basket : basket.items;
    }
    return value;
  }
}
