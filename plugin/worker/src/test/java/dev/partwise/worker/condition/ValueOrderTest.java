package dev.partwise.worker.condition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValueOrderTest {

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void onlyTheValuesOfEqualKeysChangePlaces(long seed, @TempDir Path root) throws IOException {
    List<String> sorted = List.of("a1", "a2", "a3", "b1", "c1", "c2");

    List<String> seen = reordered(sorted, seed, root);

    assertThat(seen).containsExactlyInAnyOrderElementsOf(sorted).endsWith("b1", "c2", "c1");
    assertThat(seen.get(0)).isIn("a2", "a3");
  }

  @ParameterizedTest
  @CsvSource({"a1 b2, true", "a1 b1, true", "a1 a1 b2, true", "a1 a1 b1, false"})
  void moreInputIsAskedForUnlessTheValuesAreConstant(
      String records, boolean asks, @TempDir Path root) throws IOException {
    reordered(List.of(records.split(" ")), 1, root);

    Observation.Effect effect = ClusterConditions.current().leave().get(0);
    assertThat(effect.count()).isZero();
    assertThat(effect.toAdd() != null).isEqualTo(asks);
  }

  private static List<String> reordered(List<String> sorted, long seed, Path root)
      throws IOException {
    RunContext run =
        Contexts.of(
            root,
            new RunConditions(
                Set.of(Condition.VALUE_ORDER), seed, false, RunConditions.Recording.NOTHING));
    run.add(new ClusterConditions(run));
    run.start();
    JobConf conf = new JobConf();
    conf.setMapOutputKeyClass(ByteWritable.class);
    ClusterConditions.current().all().get(0).submitting(conf);
    List<RawRecord> records =
        sorted.stream()
            .map(
                text ->
                    new RawRecord(
                        new byte[] {(byte) text.charAt(0)}, new byte[] {(byte) text.charAt(1)}))
            .toList();

    RawKeyValueIterator reordered =
        ClusterConditions.current().listeners(conf).get(0).shuffled(new Replay(records));
    List<String> seen = new ArrayList<>();
    for (RawRecord record; (record = RawRecord.next(reordered)) != null; ) {
      seen.add("" + (char) record.key[0] + (char) record.value[0]);
    }
    return seen;
  }
}
