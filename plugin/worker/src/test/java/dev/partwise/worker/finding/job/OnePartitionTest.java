package dev.partwise.worker.finding.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Observation;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.hook.Reported;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;

class OnePartitionTest {
  private final JobConf conf = new JobConf();

  private List<Observation> seen(int... partitions) {
    conf.set("mapred.partitioner.class", "com.acme.ByInitial");
    conf.setNumReduceTasks(3);
    ObservationLog observations = new ObservationLog();
    OnePartition observer = new OnePartition(conf, observations);
    for (int i = 0; i < partitions.length; i++) {
      observer.note(new Text("key " + i), partitions[i]);
    }
    observer.conclude();
    return observations.all();
  }

  @Test
  void keysThatAllGoToOneReducerAreListed() {
    assertThat(Reported.only(seen(2, 2, 2)))
        .contains(
            "WARNS one-partition",
            "com.acme.ByInitial",
            "partition 2",
            "3 reducers",
            "key 0\nkey 1\nkey 2");
  }

  @Test
  void twoKeysMayShareAReducerByChance() {
    assertThat(seen(2, 2)).isEmpty();
  }

  @Test
  void keysThatMayBeOneGroupHaveToStayTogether() {
    conf.setOutputValueGroupingComparator(Text.Comparator.class);

    assertThat(seen(2, 2, 2)).isEmpty();
  }

  @Test
  void oneKeyElsewhereIsEnoughHoweverLateItComes() {
    int[] partitions = new int[20_000];
    partitions[partitions.length - 1] = 2;

    assertThat(seen(partitions)).isEmpty();
  }
}
