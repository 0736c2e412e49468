package dev.partwise.worker.condition;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;

/** Collects the records that a combiner writes, serialized as in a spill file. */
final class Combined<K, V> implements OutputCollector<K, V> {
  private final DataOutputBuffer buffer = new DataOutputBuffer();
  private final Serializer<K> keys;
  private final Serializer<V> values;
  private final List<RawRecord> records = new ArrayList<>();

  // The casts are unchecked because the key and value types are only known from the job's settings.
  @SuppressWarnings("unchecked")
  Combined(JobConf conf) throws IOException {
    SerializationFactory serializations = new SerializationFactory(conf);
    keys = serializations.getSerializer((Class<K>) conf.getMapOutputKeyClass());
    values = serializations.getSerializer((Class<V>) conf.getMapOutputValueClass());
    keys.open(buffer);
    values.open(buffer);
  }

  @Override
  public void collect(K key, V value) throws IOException {
    records.add(new RawRecord(serialize(keys, key), serialize(values, value)));
  }

  List<RawRecord> records() {
    return records;
  }

  private <T> byte[] serialize(Serializer<T> serializer, T object) throws IOException {
    buffer.reset();
    serializer.serialize(object);
    return Arrays.copyOf(buffer.getData(), buffer.getLength());
  }
}
