package dev.partwise.worker.finding.probe;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.settings.JobSettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Detects a combiner that writes keys that it did not receive. Hadoop does not sort or partition a
 * combiner's output again, so such keys can end up in the wrong place.
 */
@Detects(id = CombinerChangesKey.ID, rank = 280)
final class CombinerChangesKey {
  static final String ID = "combiner-changes-key";

  /**
   * How many times the partitioner is called with the same key. Repeating the call reveals a
   * round-robin or random partitioner, whose changing answers say nothing about where a key
   * belongs.
   */
  private static final int REPEATS = 20;

  private final JobConf conf;
  private final Keys keys;

  CombinerChangesKey(JobConf conf) {
    this.conf = conf;
    this.keys = new Keys(conf);
  }

  Optional<Observation> misplacedKey(CombinerRun run) throws IOException, ClassNotFoundException {
    List<ByteBuffer> given = run.givenKeys();
    List<ByteBuffer> written = run.writtenKeys();
    for (int i = 0; i < written.size(); i++) {
      ByteBuffer key = written.get(i);
      // A key that compares as equal to one of the combiner's input keys is not a new key, even if
      // its bytes differ.
      if (run.givenBefore(i).contains(key)
          || run.givenBefore(i).stream().anyMatch(each -> keys.sort(each, key) == 0)) {
        continue;
      }
      boolean breaksOrder =
          (i > 0
                  && keys.sort(written.get(i - 1), key) > 0
                  && keys.sort(key, written.get(i - 1)) < 0)
              || (i + 1 < written.size()
                  && keys.sort(key, written.get(i + 1)) > 0
                  && keys.sort(written.get(i + 1), key) < 0);
      ByteBuffer source = given.get(written.size() == given.size() ? i : 0);
      if (breaksOrder || changesPartition(source, key)) {
        return Optional.of(fault(source, key, breaksOrder));
      }
    }
    return Optional.empty();
  }

  private ObservedFault fault(ByteBuffer given, ByteBuffer written, boolean breaksOrder)
      throws IOException {
    String combiner = requireNonNull(JobSettings.combiner(conf));
    return new ObservedFault(
        Finding.failure(
            ID,
            "The combiner %s wrote a key that it had not been given. That key %s."
                .formatted(
                    combiner, breaksOrder ? "is out of order" : "belongs to another reducer"),
            List.of(
                new Detail.Line("given  ", keys.show(given)),
                new Detail.Line("written", keys.show(written))),
            "Hadoop neither sorts nor partitions a combiner's output. Change keys in the mapper, or remove job.setCombinerClass."),
        combiner);
  }

  private boolean changesPartition(ByteBuffer given, ByteBuffer written)
      throws IOException, ClassNotFoundException {
    int count = conf.getNumReduceTasks();
    if (count < 2) {
      return false;
    }
    Class<?> type =
        conf.getUseNewMapper()
            ? new JobContextImpl(conf, null).getPartitionerClass()
            : conf.getPartitionerClass();
    Object partitioner = ReflectionUtils.newInstance(type, conf);
    int partition = partitionOf(partitioner, given);
    for (int i = 0; i < REPEATS; i++) {
      if (partitionOf(partitioner, given) != partition
          || partitionOf(partitioner, written) == partition) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the partition of a key. The partitioner gets an empty value, so that only the key can
   * affect the result.
   */
  @SuppressWarnings("unchecked") // The cast is safe: the job has run with these types.
  private int partitionOf(Object partitioner, ByteBuffer bytes) throws IOException {
    Object key = keys.read(bytes);
    Object value = ReflectionUtils.newInstance(conf.getMapOutputValueClass(), conf);
    return conf.getUseNewMapper()
        ? ((org.apache.hadoop.mapreduce.Partitioner<Object, Object>) partitioner)
            .getPartition(key, value, conf.getNumReduceTasks())
        : ((org.apache.hadoop.mapred.Partitioner<Object, Object>) partitioner)
            .getPartition(key, value, conf.getNumReduceTasks());
  }
}
