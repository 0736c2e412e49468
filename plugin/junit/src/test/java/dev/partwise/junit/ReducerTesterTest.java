package dev.partwise.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.acme.OldShops;
import com.acme.Sale;
import com.acme.Shops;
import java.util.Map;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.junit.jupiter.api.Test;

class ReducerTesterTest {
  private static final IntWritable ONE = new IntWritable(1);
  private static final IntWritable TWO = new IntWritable(2);

  @Test
  void keysAreSortedAndEqualOnesMerged() {
    TaskResult<Text, IntWritable> result =
        ReducerTester.of(new IntSumReducer<Text>())
            .values(new Text("to"), ONE)
            .values(new Text("be"), ONE, TWO)
            .record(new Text("to"), ONE)
            .run();

    result
        .assertRecords("be\t3", "to\t2")
        .assertFiles("part-r-00000")
        .assertCounter(TaskCounter.REDUCE_INPUT_GROUPS, 2);
    // This reducer writes one object again and again.
    assertThat(result.records())
        .containsExactly(
            Map.entry(new Text("be"), new IntWritable(3)), Map.entry(new Text("to"), TWO));
  }

  @Test
  void aSortComparatorDecidesTheOrder() {
    ReducerTester.of(new IntSumReducer<LongWritable>())
        .values(new LongWritable(1), ONE)
        .values(new LongWritable(2), TWO)
        .sortComparator(new LongWritable.DecreasingComparator())
        .run()
        .assertRecords("2\t2", "1\t1");
  }

  @Test
  void aGroupsKeyFollowsItsValuesAndValuesThatAreKeptAreOverwritten() {
    ReducerTester.of(new Shops.Lists())
        .values(Sale.of("york", 2), TWO)
        .values(Sale.of("york", 1), ONE)
        .groupingComparator(new Sale.ByShop())
        .run()
        .assertRecords("[york:1=1, york:2=2] [2, 2]");
  }

  @Test
  void onTheOldApiTheKeyStaysTheFirst() {
    ReducerTester.of(new OldShops.Lists())
        .values(Sale.of("york", 2), TWO)
        .values(Sale.of("york", 1), ONE)
        .groupingComparator(new Sale.ByShop())
        .run()
        .assertFile("part-00000", "[york:1=1, york:1=2] [2, 2]");
  }

  @Test
  void withoutInputNothingIsWritten() {
    ReducerTester.of(new Shops.Lists()).run().assertRecords().assertFiles();
    ReducerTester.of(new OldShops.Lists()).run().assertRecords().assertFiles();
  }

  @Test
  void whatNoShuffleCouldCarryIsRefused() {
    assertThatThrownBy(
            ReducerTester.of(new Reducer<Text, Writable, Text, Writable>())
                    .values(new Text("a"), ONE, new Text("b"))
                ::run)
        .hasMessageContainingAll("one class of values", "IntWritable", "Text");
    assertThatThrownBy(
            ReducerTester.of(new Reducer<Text, String, Text, String>()).values(new Text("a"), "b")
                ::run)
        .hasMessageContaining("a value that is a java.lang.String");
  }
}
