package dev.partwise.worker.finding.probe;

import dev.partwise.worker.output.DisplayText;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;

/** Deserializes and compares a job's map output keys in the same way as its reducers do. */
@SuppressWarnings("ByteBufferBackingArray") // Each key's buffer spans its whole array.
final class Keys {
  private final JobConf conf;
  private final RawComparator<Object> order;
  private final RawComparator<Object> grouping;

  @SuppressWarnings("unchecked") // Hadoop's comparators are raw types.
  Keys(JobConf conf) {
    this.conf = conf;
    this.order = conf.getOutputKeyComparator();
    this.grouping = conf.getOutputValueGroupingComparator();
  }

  int sort(ByteBuffer left, ByteBuffer right) {
    return compare(order, left, right);
  }

  /**
   * Whether two keys belong to the same reduce group. The {@code mapred} API compares the
   * deserialized objects, and the {@code mapreduce} API compares the bytes.
   */
  boolean sameGroup(ByteBuffer left, ByteBuffer right) throws IOException {
    return (conf.getUseNewReducer()
            ? compare(grouping, left, right)
            : grouping.compare(read(left), read(right)))
        == 0;
  }

  String sortName() {
    return nameOf(order);
  }

  String groupingName() {
    return nameOf(grouping);
  }

  Object read(ByteBuffer key) throws IOException {
    Writable object = (Writable) ReflectionUtils.newInstance(conf.getMapOutputKeyClass(), conf);
    DataInputBuffer in = new DataInputBuffer();
    in.reset(key.array(), key.limit());
    object.readFields(in);
    return object;
  }

  String show(ByteBuffer key) throws IOException {
    return DisplayText.show(read(key));
  }

  private static int compare(RawComparator<?> comparator, ByteBuffer left, ByteBuffer right) {
    return comparator.compare(left.array(), 0, left.limit(), right.array(), 0, right.limit());
  }

  private String nameOf(RawComparator<?> comparator) {
    return comparator.getClass() == WritableComparator.class
        ? conf.getMapOutputKeyClass().getName() + ".compareTo"
        : comparator.getClass().getName() + ".compare";
  }
}
