package dev.partwise.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.junit.task.ReducerRun;
import dev.partwise.junit.task.TaskSetup;
import java.nio.file.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapreduce.Reducer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a reducer or a combiner in the test's own JVM, with Hadoop's real context. Its input is
 * serialized, sorted and grouped as in a job, and arrives in objects that Hadoop reuses.
 *
 * <pre>{@code
 * ReducerTester.of(new SumReducer())
 *     .values(new Text("be"), new IntWritable(1), new IntWritable(2))
 *     .run()
 *     .assertRecords("be\t3");
 * }</pre>
 *
 * @param <KI> the class of the input keys
 * @param <VI> the class of the input values
 * @param <KO> the class of the output keys
 * @param <VO> the class of the output values
 */
public final class ReducerTester<KI, VI, KO, VO> {
  private final Object reducer;
  private final TaskSetup setup = new TaskSetup();
  private @Nullable RawComparator<?> sorting;
  private @Nullable RawComparator<?> grouping;

  private ReducerTester(Object reducer) {
    this.reducer = reducer;
  }

  /** Starts a test of a reducer or a combiner. */
  public static <KI, VI, KO, VO> ReducerTester<KI, VI, KO, VO> of(Reducer<KI, VI, KO, VO> reducer) {
    return new ReducerTester<>(reducer);
  }

  /** Starts a test of a reducer or a combiner of the older {@code mapred} API. */
  public static <KI, VI, KO, VO> ReducerTester<KI, VI, KO, VO> of(
      org.apache.hadoop.mapred.Reducer<KI, VI, KO, VO> reducer) {
    return new ReducerTester<>(reducer);
  }

  /**
   * Adds a key and its values to the input. The values of equal keys keep the order in which they
   * are added.
   */
  @SafeVarargs
  public final ReducerTester<KI, VI, KO, VO> values(KI key, VI... values) {
    if (values.length == 0) {
      throw new IllegalArgumentException("Hadoop never calls a reducer for a key without values.");
    }
    for (VI value : values) {
      setup.addRecord(key, value);
    }
    return this;
  }

  /** Sets a property in the task's {@code Configuration}. */
  public ReducerTester<KI, VI, KO, VO> set(String name, String value) {
    setup.set(name, value);
    return this;
  }

  /**
   * Adds a file with this text, in UTF-8, to the distributed cache. The task can find it through
   * {@code getCacheFiles}, or open it by its name alone.
   *
   * @param name the file's name, such as {@code stop.txt}, or {@code stop.txt#stop} to link it
   *     under another name
   */
  public ReducerTester<KI, VI, KO, VO> cacheFile(String name, String content) {
    setup.addCacheFile(name, content.getBytes(UTF_8));
    return this;
  }

  /** Adds an existing file to the distributed cache, under its own name. */
  public ReducerTester<KI, VI, KO, VO> cacheFile(Path file) {
    setup.addCacheFile(file);
    return this;
  }

  /**
   * Adds one record to the input. The key and value are copied, so the test may reuse the objects.
   */
  public ReducerTester<KI, VI, KO, VO> record(KI key, VI value) {
    setup.addRecord(key, value);
    return this;
  }

  /** Sorts the keys with this comparator, as {@code job.setSortComparatorClass} would. */
  public ReducerTester<KI, VI, KO, VO> sortComparator(RawComparator<?> comparator) {
    sorting = comparator;
    return this;
  }

  /** Groups the keys with this comparator, as {@code job.setGroupingComparatorClass} would. */
  public ReducerTester<KI, VI, KO, VO> groupingComparator(RawComparator<?> comparator) {
    grouping = comparator;
    return this;
  }

  /**
   * Runs the reducer and returns its output. An unchecked exception from the reducer is passed on
   * unchanged.
   *
   * @throws AssertionError if the reducer leaves a {@code MultipleOutputs} open
   * @throws UncheckedIOException if the reducer throws an {@code IOException}
   */
  public TaskResult<KO, VO> run() {
    return new TaskResult<>(new ReducerRun(reducer, setup, sorting, grouping).run());
  }
}
