package dev.partwise.worker.hook.speed;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Needs;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.io.DataOutput;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.IndexedSorter;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.QuickSort;
import org.jspecify.annotations.Nullable;

/**
 * Speeds up the map-side sort by sorting compact prefixes instead of the records. A prefix holds a
 * record's partition, the first bytes of its key, and the key's length. Without prefixes, each
 * comparison reads four distant places in a large buffer, which takes most of a map task's time.
 *
 * <p>Hadoop's own sorter still does the sorting. Each comparison gives the same result as it would
 * for the records, so the sorter makes the same swaps. Even records with equal keys therefore end
 * up in the same order as without this hook.
 */
@Needs(
    in = "mapred.MapTask$MapOutputBuffer",
    members = {"keyClass", "comparator", "partitions", "kvbuffer", "kvmeta"})
@Hooks(Layer.SPEED)
public final class KeyPrefixes implements IndexedSortable {

  /**
   * How many bytes of a record's sort prefix are not taken from its key: two before the key for the
   * partition, and one after the key for its length.
   */
  private static final int BYTES_BESIDE_KEY = 3;

  private static final int MOST_WORDS = 4;
  private static final int MOST_PARTITIONS = 1 << 16;

  /**
   * Marks a key that is too long to fit in its prefix. This value is stored in the prefix instead
   * of the key's length.
   */
  private static final byte CUT = Byte.MAX_VALUE;

  private static final Map<Class<?>, Class<?>> COMPARATORS =
      Map.of(
          Text.class, Text.Comparator.class,
          IntWritable.class, IntWritable.Comparator.class,
          LongWritable.class, LongWritable.Comparator.class);

  private final IndexedSortable records;
  private final int first;
  private final int words;
  private final long[] prefixes;

  /**
   * For each key prefix being sorted, the index of its record in {@link #records}. The records
   * themselves are only moved after the sort.
   */
  private final int[] places;

  private KeyPrefixes(IndexedSortable records, int first, int count, int words) {
    this.records = records;
    this.first = first;
    this.words = words;
    this.prefixes = new long[words * count];
    this.places = new int[count];
  }

  @Redirect(in = "mapred.MapTask$MapOutputBuffer", optional = true)
  public static void sort(
      IndexedSorter sorter, IndexedSortable buffer, int first, int end, Progressable progress) {
    KeyPrefixes copy = sorter.getClass() == QuickSort.class ? of(buffer, first, end) : null;
    sorter.sort(copy == null ? buffer : copy, first, end, progress);
    if (copy != null) {
      copy.moveRecords();
    }
  }

  /**
   * Copies the start of each key in a range of records, for sorting. Returns null if the job has a
   * custom key type or comparator, or if the heap has too little room.
   */
  private static @Nullable KeyPrefixes of(IndexedSortable records, int first, int end) {
    if (end - first < 2 || records.getClass() != MapTask.MapOutputBuffer.class) {
      return null;
    }
    Class<?> keyClass = serializedAs((Class<?>) field(records, "keyClass"));
    if (field(records, "comparator").getClass() != COMPARATORS.get(keyClass)
        || (int) field(records, "partitions") > MOST_PARTITIONS) {
      return null;
    }
    SpillBuffer buffer = new SpillBuffer(records, keyClass == Text.class);
    int common = buffer.holdsText() ? buffer.commonKeyBytes(first, end) : 0;
    int longest = buffer.longestKey(first, end) - common;
    int words = Math.min(MOST_WORDS, (longest + BYTES_BESIDE_KEY + Long.BYTES - 1) / Long.BYTES);
    Runtime runtime = Runtime.getRuntime();
    long free = runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    if ((long) (end - first) * (words * Long.BYTES + Integer.BYTES) > free / 4) {
      return null;
    }
    KeyPrefixes copy = new KeyPrefixes(records, first, end - first, words);
    copy.read(buffer, common);
    return copy;
  }

  @Override
  public int compare(int left, int right) {
    int i = (left - first) * words;
    int j = (right - first) * words;
    for (int word = 0; word < words; word++) {
      if (prefixes[i + word] != prefixes[j + word]) {
        return Long.compareUnsigned(prefixes[i + word], prefixes[j + word]);
      }
    }
    return (byte) prefixes[i + words - 1] == CUT
        ? records.compare(first + places[left - first], first + places[right - first])
        : 0;
  }

  @Override
  public void swap(int left, int right) {
    int i = left - first;
    int j = right - first;
    for (int word = 0; word < words; word++) {
      long kept = prefixes[i * words + word];
      prefixes[i * words + word] = prefixes[j * words + word];
      prefixes[j * words + word] = kept;
    }
    int place = places[i];
    places[i] = places[j];
    places[j] = place;
  }

  /**
   * Returns the class that declares the key's {@code write} method. A subclass of {@code Text} that
   * does not override it is serialized like a {@code Text}.
   */
  private static Class<?> serializedAs(Class<?> keyClass) {
    try {
      return keyClass.getMethod("write", DataOutput.class).getDeclaringClass();
    } catch (NoSuchMethodException | LinkageError e) {
      return keyClass;
    }
  }

  private void read(SpillBuffer buffer, int skipped) {
    ByteBuffer prefix = ByteBuffer.allocate(words * Long.BYTES);
    int room = prefix.capacity() - BYTES_BESIDE_KEY;
    for (int i = 0; i < places.length; i++) {
      int start = buffer.keyStart(first + i) + skipped;
      int length = buffer.keyEnd(first + i) - start;
      Arrays.fill(prefix.array(), (byte) 0);
      prefix.putShort(0, (short) buffer.partition(first + i));
      prefix.put(Short.BYTES, buffer.bytes(), start, Math.min(length, room));
      prefix.put(prefix.capacity() - 1, length > room ? CUT : (byte) length);
      if (!buffer.holdsText()) {
        // Flip the sign bit, so that signed numbers sort correctly as unsigned bytes.
        prefix.array()[Short.BYTES] ^= Byte.MIN_VALUE;
      }
      for (int word = 0; word < words; word++) {
        prefixes[i * words + word] = prefix.getLong(word * Long.BYTES);
      }
      places[i] = i;
    }
  }

  /** Moves the records into their sorted order, by following each cycle of the permutation. */
  private void moveRecords() {
    for (int start = 0; start < places.length; start++) {
      int at = start;
      while (places[at] != start) {
        int from = places[at];
        records.swap(first + at, first + from);
        places[at] = at;
        at = from;
      }
      places[at] = at;
    }
  }

  private static Object field(IndexedSortable buffer, String name) {
    return PrivateMembers.get(MapTask.MapOutputBuffer.class, name, buffer);
  }
}
