package dev.partwise.junit.task;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.mapreduce.task.ReduceContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@code mapreduce} or {@code mapred} reducer on a test's records, which are sorted and
 * grouped as in Hadoop.
 *
 * @param sorting the sort comparator, or null to use the comparator from the settings or from the
 *     key's class
 * @param grouping the grouping comparator, or null to use the comparator from the settings, or else
 *     the sort comparator
 */
public record ReducerRun(
    Object reducer,
    TaskSetup setup,
    @Nullable RawComparator<?> sorting,
    @Nullable RawComparator<?> grouping) {

  public TaskOutput run() {
    return TaskRun.run(
        setup,
        reducer,
        TaskType.REDUCE,
        List.of(),
        isOnNewApi() ? "part-r-00000" : "part-00000",
        this::reduce);
  }

  private void reduce(TaskRun run) throws IOException, InterruptedException {
    JobConf conf = run.conf();
    DeclaredTypes.of(
            reducer.getClass(),
            isOnNewApi() ? Reducer.class : org.apache.hadoop.mapred.Reducer.class)
        .declareOutput(conf, MRJobConfig.OUTPUT_KEY_CLASS, MRJobConfig.OUTPUT_VALUE_CLASS);
    Class<Object> keys = classOfAll("key", SerializedRecord::key);
    Class<Object> values = classOfAll("value", SerializedRecord::value);
    conf.setMapOutputKeyClass(keys);
    conf.setMapOutputValueClass(values);
    if (sorting == null
        && conf.get(MRJobConfig.KEY_COMPARATOR) == null
        && !WritableComparable.class.isAssignableFrom(keys)) {
      throw new IllegalStateException(
          keys.getName()
              + " is not a WritableComparable, so Hadoop cannot sort the keys. Give the test a comparator with sortComparator(...).");
    }
    RawComparator<Object> order =
        configured(sorting == null ? conf.getOutputKeyComparator() : sorting, conf);
    boolean groupsByOrder =
        grouping == null && conf.get(MRJobConfig.GROUP_COMPARATOR_CLASS) == null;
    RawComparator<Object> groups =
        groupsByOrder
            ? order
            : configured(
                grouping == null ? conf.getOutputValueGroupingComparator() : grouping, conf);
    SortedRecords input = new SortedRecords(setup.records(), order);
    // For a reducer of the mapred API, this calls configure().
    ReflectionUtils.setConf(reducer, conf);
    if (isOnNewApi()) {
      reduceOnNewApi(run, input, groups, keys, values);
    } else {
      reduceOnOldApi(
          run,
          new Task.CombineValuesIterator<>(
              input,
              groups,
              keys,
              values,
              conf,
              run.reporter(),
              run.reporter().getCounter(TaskCounter.REDUCE_INPUT_RECORDS)));
    }
  }

  @SuppressWarnings("unchecked") // The cast is safe: ReducerTester has the reducer's types.
  private void reduceOnNewApi(
      TaskRun run,
      SortedRecords input,
      RawComparator<Object> groups,
      Class<Object> keys,
      Class<Object> values)
      throws IOException, InterruptedException {
    ((Reducer<Object, Object, Object, Object>) reducer)
        .run(
            new WrappedReducer<>()
                .getReducerContext(
                    new ReduceContextImpl<>(
                        run.conf(),
                        run.attempt(),
                        input,
                        run.reporter().getCounter(TaskCounter.REDUCE_INPUT_GROUPS),
                        run.reporter().getCounter(TaskCounter.REDUCE_INPUT_RECORDS),
                        run.output(),
                        run.committer(),
                        run.reporter(),
                        groups,
                        keys,
                        values)));
  }

  @SuppressWarnings("unchecked") // The cast is safe: ReducerTester has the reducer's types.
  private void reduceOnOldApi(TaskRun run, Task.CombineValuesIterator<Object, Object> values)
      throws IOException {
    try (org.apache.hadoop.mapred.Reducer<Object, Object, Object, Object> old =
        (org.apache.hadoop.mapred.Reducer<Object, Object, Object, Object>) reducer) {
      while (values.more()) {
        run.reporter().incrCounter(TaskCounter.REDUCE_INPUT_GROUPS, 1);
        old.reduce(values.getKey(), values, run.output(), run.reporter());
        values.nextKey();
      }
    }
  }

  /**
   * Returns the class of all keys or of all values. Throws if the classes differ or cannot be
   * serialized, because a real shuffle would reject them.
   */
  @SuppressWarnings("unchecked") // The cast is safe: the class only reads back these objects.
  private Class<Object> classOfAll(String what, Function<SerializedRecord, Serialized> part) {
    List<Serialized> all = setup.records().stream().map(part).toList();
    Class<?> type = all.isEmpty() ? NullWritable.class : all.get(0).type();
    for (Serialized each : all) {
      if (!each.hasBytes()) {
        throw new IllegalArgumentException(
            "Hadoop cannot give a reducer a %s that is %s. Use a Writable, or set io.serializations before you add the records."
                .formatted(
                    what, each.type() == Void.class ? "null" : "a " + each.type().getName()));
      }
      if (each.type() != type) {
        throw new IllegalArgumentException(
            "Hadoop gives a reducer one class of %ss, but the test has a %s and a %s."
                .formatted(what, type.getName(), each.type().getName()));
      }
    }
    return (Class<Object>) type;
  }

  /**
   * Configures a comparator and synchronizes access to it. Hadoop shares each registered comparator
   * across the JVM, and tests may run in parallel.
   */
  @SuppressWarnings("unchecked") // The cast is safe: only this test's keys are compared.
  private static RawComparator<Object> configured(RawComparator<?> given, JobConf conf) {
    RawComparator<Object> comparator = (RawComparator<Object>) given;
    ReflectionUtils.setConf(comparator, conf);
    return new RawComparator<>() {
      @Override
      public int compare(
          byte[] first, int start, int length, byte[] second, int otherStart, int otherLength) {
        synchronized (comparator) {
          return comparator.compare(first, start, length, second, otherStart, otherLength);
        }
      }

      @Override
      public int compare(Object first, Object second) {
        return comparator.compare(first, second);
      }
    };
  }

  private boolean isOnNewApi() {
    return reducer instanceof Reducer;
  }
}
