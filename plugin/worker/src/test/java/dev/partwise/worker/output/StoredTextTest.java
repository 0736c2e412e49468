package dev.partwise.worker.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class StoredTextTest {
  private final StoredText lines = new StoredText(true);

  record Upsert(@Nullable Object id) {}

  record Remove(Object id) {}

  record Money(int cents) {
    @Override
    public String toString() {
      return "$" + cents / 100;
    }
  }

  @Test
  void aRecordIsNamedWithItsFields() {
    assertThat(lines.of(new Text("a\tb"), new Money(1999))).isEqualTo("a\\tb\tMoney{cents=1999}");
    assertThat(lines.of(NullWritable.get(), new IntWritable(2))).isEqualTo("2");
  }

  @Test
  void recordsThatLookAlikeGetDifferentLines() {
    List<Object> records =
        List.of(
            new Upsert("x"),
            new Remove("x"),
            new Upsert(null),
            new Upsert("null"),
            new Upsert(new Money(1901)),
            new Upsert(new Money(1902)),
            new Upsert(ByteBuffer.wrap(new byte[] {1})),
            new Upsert(ByteBuffer.wrap(new byte[] {2})),
            new Upsert(Date.from(Instant.ofEpochMilli(1))),
            new Upsert(Date.from(Instant.ofEpochMilli(2))),
            map(new Text("6")),
            map(new IntWritable(6)));

    assertThat(records.stream().map(record -> lines.of(null, record))).doesNotHaveDuplicates();
  }

  @Test
  void noLineDependsOnAnAddressOrFailsOnACircle() {
    List<Object> parts =
        new ArrayList<>(
            List.of(
                new HashSet<>(List.of(TimeUnit.HOURS, TimeUnit.DAYS)), Optional.of(new int[] {7})));
    Upsert record = new Upsert(parts);
    parts.add(record);

    assertThat(lines.of(record, null))
        .isEqualTo(
            "Upsert{id=[[TimeUnit(DAYS), TimeUnit(HOURS)], Optional(int[]([7])), (itself)]}");
  }

  private static MapWritable map(Writable value) {
    MapWritable map = new MapWritable();
    map.put(new Text("n"), value);
    return map;
  }
}
