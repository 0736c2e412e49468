package dev.partwise.worker.finding.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Observation;
import dev.partwise.worker.hook.ObservationLog;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;

class PartitionObserverTest {

  private final ObservationLog observations = new ObservationLog();

  private List<Observation> seen(int... partitions) {
    JobConf conf = new JobConf();
    conf.set("mapred.partitioner.class", "com.acme.ByInitial");
    conf.setNumReduceTasks(3);
    PartitionObserver observer = new PartitionObserver(conf, observations);
    for (int i = 0; i < partitions.length; i++) {
      observer.note(this, new Text("key " + i), partitions[i], 3);
    }
    observer.conclude();
    return observations.all();
  }

  @Test
  void keysThatAllGoToOneReducerAreListed() {
    assertThat(seen(1, 1))
        .containsExactly(
            new Observation.OnePartition(
                "com.acme.ByInitial", List.of("key 0", "key 1"), 1, 3, false, List.of(), false));
  }

  @Test
  void oneKeyElsewhereIsEnoughHoweverLateItComes() {
    int[] partitions = new int[20_000];
    partitions[partitions.length - 1] = 2;

    assertThat(seen(partitions)).isEmpty();
  }

  @Test
  void anIndexOutOfRangeIsNotedWithItsKey() {
    assertThat(seen(0, 1, 3))
        .containsExactly(new Observation.IllegalPartition(getClass().getName(), "key 2", 3, 3));
  }
}
