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
 * Runs a reducer of either API on a test's records, which it sorts and groups as Hadoop does.
 *
 * @param sorting null for the one that the settings or the key's class have
 * @param grouping null for the one that the settings have, or else the sort order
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
              + " is no WritableComparable, so the test has to say how keys are sorted, with sortComparator(...).");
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
    // On the mapred API this calls its configure method.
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

  @SuppressWarnings("unchecked") // The tester's type arguments are those of the reducer.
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

  @SuppressWarnings("unchecked") // The tester's type arguments are those of the reducer.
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

  /** A shuffle carries one class of keys and one of values, and only as bytes. */
  @SuppressWarnings("unchecked") // It is only used to read these same objects back.
  private Class<Object> classOfAll(String what, Function<SerializedRecord, Serialized> part) {
    List<Serialized> all = setup.records().stream().map(part).toList();
    Class<?> type = all.isEmpty() ? NullWritable.class : all.get(0).type();
    for (Serialized each : all) {
      if (!each.hasBytes()) {
        throw new IllegalArgumentException(
            "Hadoop cannot give a reducer a %s that is %s. Use a Writable, or set io.serializations before the records."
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

  /** Hadoop keeps one registered comparator for a whole JVM, and tests may run in parallel. */
  @SuppressWarnings("unchecked") // It only gets the keys of this test.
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
