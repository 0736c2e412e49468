package dev.partwise.junit;

import static org.assertj.core.api.Assertions.assertThat;

import com.acme.OldShops;
import com.acme.Sale;
import com.acme.Shops;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On random input, the task testers give the records that the same classes give in a real job. */
class SameAsARealJobTest {
  private static final List<String> SHOPS =
      List.of("york", "bath", "köln", "北京", "", "a\tb", "\uFEFFhull");

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void onTheNewApi(long seed) {
    compare(
        seed, Shops.class, MapperTester.of(new Shops.Reads()), ReducerTester.of(new Shops.Lists()));
  }

  @ParameterizedTest
  @ValueSource(longs = {6, 7, 8, 9, 10})
  void onTheOldApi(long seed) {
    compare(
        seed,
        OldShops.class,
        MapperTester.of(new OldShops.Reads()),
        ReducerTester.of(new OldShops.Lists()));
  }

  private static void compare(
      long seed,
      Class<?> driver,
      MapperTester<LongWritable, Text, Sale, IntWritable> mapper,
      ReducerTester<Sale, IntWritable, Text, NullWritable> reducer) {
    String[] lines = lines(new Random(seed));
    JobTester job = JobTester.of(driver).input("input.txt", String.join("\n", lines) + "\n");

    TaskResult<Sale, IntWritable> mapped = mapper.lines(lines).run();
    mapped.records().forEach(record -> reducer.record(record.getKey(), record.getValue()));
    TaskResult<Text, NullWritable> reduced = reducer.groupingComparator(new Sale.ByShop()).run();

    JobResult whole = job.run();
    assertThat(reduced.lines()).isNotEmpty().isEqualTo(whole.lines(reduced.files().get(0)));
    JobResult mapOnly = job.set("shops.reducers", "0").run();
    assertThat(mapped.files())
        .hasSizeGreaterThan(1)
        .isEqualTo(mapOnly.files())
        .allSatisfy(file -> assertThat(mapped.lines(file)).isEqualTo(mapOnly.lines(file)));
    assertThat(mapped.counter(Shops.Lines.BAD)).isEqualTo(mapOnly.counter(Shops.Lines.BAD));
  }

  private static String[] lines(Random random) {
    return IntStream.range(0, 40)
        .mapToObj(
            line ->
                SHOPS.get(random.nextInt(SHOPS.size()))
                    + (random.nextInt(5) == 0 ? "" : " " + random.nextInt(12))
                    + (random.nextInt(6) == 0 ? "\r" : ""))
        .toArray(String[]::new);
  }
}
