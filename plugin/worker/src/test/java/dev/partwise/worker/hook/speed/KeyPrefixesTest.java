package dev.partwise.worker.hook.speed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.QuickSort;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sorts one of Hadoop's own buffers with and without the hook, and expects the same order. */
class KeyPrefixesTest {
  private static final int BUFFER_BYTES = 1 << 18;
  private static final int SLOTS = BUFFER_BYTES / 16;

  /** The smallest and largest bytes. Zero is also what the prefix of a short key is padded with. */
  private static final byte[] LETTERS = {0, 'a', 'b', (byte) 0xFF};

  @ParameterizedTest
  @ValueSource(classes = {Text.class, IntWritable.class, LongWritable.class, BytesWritable.class})
  void recordsEndWhereHadoopPutsThem(Class<? extends WritableComparable<?>> keyClass)
      throws IOException {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      int count = 1 + random.nextInt(seed % 2 == 0 ? 30 : 1_000);
      // Hadoop's buffer is circular, so the sorted range may wrap around its end.
      int first = seed % 3 == 0 ? SLOTS - count / 2 : SLOTS - count;
      byte[] stock = records(keyClass, random, first, count);
      byte[] ours = stock.clone();

      new QuickSort().sort(buffer(keyClass, stock), first, first + count, null);
      KeyPrefixes.sort(new QuickSort(), buffer(keyClass, ours), first, first + count, () -> {});

      assertThat(Arrays.mismatch(ours, stock)).as("seed %d", seed).isEqualTo(-1);
    }
  }

  private static byte[] records(Class<?> keyClass, Random random, int first, int count)
      throws IOException {
    byte[] bytes = new byte[BUFFER_BYTES];
    IntBuffer numbers = numbers(bytes);
    String common = "x".repeat(random.nextInt(3) * 70);
    int middle = random.nextInt(4) * 8 + 3;
    int position = 1 << 14;
    for (int record = first; record < first + count; record++) {
      byte[] key = WritableUtils.toByteArray(key(keyClass, common, middle, random));
      System.arraycopy(key, 0, bytes, position, key.length);
      numbers.put(
          record % SLOTS * 4,
          new int[] {position + key.length, position, 255 + random.nextInt(2), 0});
      position += key.length;
    }
    return bytes;
  }

  private static Writable key(Class<?> keyClass, String common, int middle, Random random) {
    long number = (random.nextInt(7) - 3L) << (8 * random.nextInt(8));
    byte[] end = new byte[random.nextInt(3)];
    for (int i = 0; i < end.length; i++) {
      end[i] = LETTERS[random.nextInt(LETTERS.length)];
    }
    // Many keys differ only around the last byte of the prefix.
    Text text =
        new Text(common + "a".repeat(random.nextBoolean() ? 0 : middle + random.nextInt(3)));
    text.append(end, 0, end.length);
    return Map.<Class<?>, Writable>of(
            Text.class, text,
            IntWritable.class, new IntWritable((int) number),
            LongWritable.class, new LongWritable(number),
            BytesWritable.class, new BytesWritable(text.copyBytes()))
        .get(keyClass);
  }

  private static IndexedSortable buffer(
      Class<? extends WritableComparable<?>> keyClass, byte[] bytes) {
    MapTask.MapOutputBuffer<?, ?> buffer = new MapTask.MapOutputBuffer<>();
    Map.of(
            "kvbuffer",
            bytes,
            "kvmeta",
            numbers(bytes),
            "maxRec",
            SLOTS,
            "partitions",
            257,
            "keyClass",
            keyClass,
            "comparator",
            WritableComparator.get(keyClass))
        .forEach(
            (name, value) ->
                PrivateMembers.set(MapTask.MapOutputBuffer.class, name, buffer, value));
    return buffer;
  }

  private static IntBuffer numbers(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asIntBuffer();
  }
}
