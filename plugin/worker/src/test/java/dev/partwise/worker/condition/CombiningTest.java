package dev.partwise.worker.condition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.hook.stream.SampleTasks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CombiningTest {
  @TempDir private Path root;
  private final JobConf conf = SampleTasks.conf(1);

  /** The input of each run of the combiner. */
  private final List<Map<String, List<String>>> runs = new ArrayList<>();

  @Test
  void theCombinerRunsOnUnevenSharesAndThenOnItsOwnResults() throws Throwable {
    List<String> written = combine(1, CombiningTest::bracketed, "ant=1", "ant=2", "ant=3", "bee=4");

    assertThat(written).containsExactly("ant=((1) (2 3))", "bee=((4))");
    assertThat(runs).hasSize(3);
    assertThat(ClusterConditions.current().leave())
        .containsExactly(new Observation.Effect(Condition.COMBINER, 3, null, null));
  }

  @Test
  void aSumStaysTheSameEvenForAGroupThatIsLargerThanABatch() throws Throwable {
    String[] ones = Collections.nCopies(10_500, "ant=1").toArray(String[]::new);

    List<String> written =
        combine(1, values -> "" + values.stream().mapToInt(Integer::parseInt).sum(), ones);

    assertThat(written).containsExactly("ant=10000", "ant=500");
  }

  @Test
  void theSharesDependOnTheSeedAlone() throws Throwable {
    String[] records =
        IntStream.range(0, 90).mapToObj(i -> "key" + i / 10 + "=" + i).toArray(String[]::new);

    assertThat(combine(1, CombiningTest::bracketed, records))
        .isEqualTo(combine(1, CombiningTest::bracketed, records))
        .isNotEqualTo(combine(2, CombiningTest::bracketed, records));
  }

  @Test
  void withoutRecordsTheCombinerDoesNotRun() throws Throwable {
    assertThat(combine(1, CombiningTest::bracketed)).isEmpty();
    assertThat(runs).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"mapreduce.job.combine.class", "mapred.combiner.class"})
  void theCombinerOfEitherApiCanBeLeftOut(String setting) throws IOException {
    conf.set(setting, "com.acme.Sum");
    assertThat(Combining.hasCombiner(conf)).isTrue();

    combining(1, true).startingTask(conf);

    assertThat(Combining.hasCombiner(conf)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "1, no record of the sample reaches the combiner, Add input for which the mapper writes records.",
    "0, the job has no combiner,"
  })
  void aCombinerThatNeverRanIsExplained(int reducers, String reason, String toAdd)
      throws IOException {
    conf.set("mapred.combiner.class", "com.acme.Sum");
    conf.setNumReduceTasks(reducers);
    combining(1, false).submitting(conf);

    assertThat(ClusterConditions.current().leave())
        .containsExactly(new Observation.Effect(Condition.COMBINER, 0, reason, null, toAdd));
  }

  private static String bracketed(List<String> values) {
    return "(" + String.join(" ", values) + ")";
  }

  private Combining combining(long seed, boolean opposite) throws IOException {
    Contexts.started(
        root,
        new RunConditions(
            Set.of(Condition.COMBINER), seed, opposite, RunConditions.Recording.NOTHING));
    return ClusterConditions.find(Combining.class);
  }

  @SuppressWarnings("unchecked") // The job's keys and values are texts.
  private List<String> combine(long seed, Function<List<String>, String> reduce, String... records)
      throws Throwable {
    RecordListener.Combiner combiner =
        (sorted, output) -> {
          Map<String, List<String>> groups = SampleTasks.groups(sorted);
          runs.add(groups);
          for (Map.Entry<String, List<String>> group : groups.entrySet()) {
            ((OutputCollector<Text, Text>) output)
                .collect(new Text(group.getKey()), new Text(reduce.apply(group.getValue())));
          }
        };
    List<String> written = new ArrayList<>();
    combining(seed, false)
        .listener(conf)
        .combining(combiner)
        .run(SampleTasks.sorted(records), (key, value) -> written.add(key + "=" + value));
    return written;
  }
}
