package dev.partwise.worker.profile;

import dev.partwise.protocol.FailureGroup;
import dev.partwise.protocol.FailureGroup.Step;
import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.hook.stream.TaskStream;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.util.Iterator;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.Reducer;
import org.jspecify.annotations.Nullable;

/**
 * Makes Hadoop's calls of {@code map} and {@code reduce}, so that a task with a {@link
 * RecordSkipper} can go on after one of them throws.
 */
@Hooks(Layer.PROFILE)
public final class SkippingHooks {
  private static final MethodHandle MAP =
      PrivateMembers.method(Mapper.class, "map", Object.class, Object.class, Mapper.Context.class);
  private static final MethodHandle REDUCE =
      PrivateMembers.method(
          Reducer.class, "reduce", Object.class, Iterable.class, Reducer.Context.class);

  private SkippingHooks() {}

  @Redirect(in = "mapreduce.Mapper")
  public static void map(
      Mapper<?, ?, ?, ?> mapper, Object key, Object value, Mapper<?, ?, ?, ?>.Context context)
      throws Throwable {
    try {
      MAP.invokeExact(mapper, key, value, context);
    } catch (Throwable e) {
      if (!skips(e, Step.MAPPER, key, value)) {
        throw e;
      }
    }
  }

  /**
   * Calls a mapper of the {@code mapred} API. {@code FreshObjects} has the hook for that call, and
   * passes the call on to this method.
   */
  public static void mapOld(
      org.apache.hadoop.mapred.Mapper<Object, Object, Object, Object> mapper,
      Object key,
      Object value,
      OutputCollector<Object, Object> output,
      Reporter reporter)
      throws IOException {
    try {
      mapper.map(key, value, output, reporter);
    } catch (Throwable e) {
      if (!skips(e, Step.MAPPER, key, value)) {
        throw e;
      }
    }
  }

  @Redirect(in = "mapreduce.Reducer")
  public static void reduce(
      Reducer<?, ?, ?, ?> reducer,
      Object key,
      Iterable<?> values,
      Reducer<?, ?, ?, ?>.Context context)
      throws Throwable {
    try {
      REDUCE.invokeExact(reducer, key, values, context);
    } catch (Throwable e) {
      if (!skips(e, Step.REDUCER, key, null)) {
        throw e;
      }
    }
  }

  @Redirect(
      in = {
        "mapred.ReduceTask",
        "mapred.Task$OldCombinerRunner",
        "mapreduce.task.reduce.MergeManagerImpl"
      },
      method = "reduce")
  public static void reduceOld(
      org.apache.hadoop.mapred.Reducer<Object, Object, Object, Object> reducer,
      Object key,
      Iterator<Object> values,
      OutputCollector<Object, Object> output,
      Reporter reporter)
      throws IOException {
    try {
      reducer.reduce(key, values, output, reporter);
    } catch (Throwable e) {
      if (!skips(e, Step.REDUCER, key, null)) {
        throw e;
      }
    }
  }

  /**
   * Fails a job that has skipped records. Its driver then sees a failed job, as it would on a
   * cluster, and does not take the incomplete output for a result.
   */
  @Redirect(in = "mapred.LocalJobRunner$Job")
  public static void commitJob(OutputCommitter committer, JobContext job) throws IOException {
    if (Profiler.current().failuresOf(job.getJobID().toString()).conclude()) {
      throw new IOException(FailureGroup.NOT_COMMITTED);
    }
    committer.commitJob(job);
  }

  /**
   * Keeps a task from committing its files once the job has skipped a record. Hadoop's default
   * committer would move them straight into the output folder, where the driver's next job could
   * read them. Hadoop removes the uncommitted files when it aborts the job.
   */
  @After(in = "mapred.Task")
  public static boolean isCommitRequired(boolean required, Task task) {
    return required && !Profiler.current().failuresOf(task.getJobID().toString()).any();
  }

  private static boolean skips(
      Throwable thrown, Step step, @Nullable Object key, @Nullable Object value) {
    RecordSkipper skipper = TaskStream.listener(RecordSkipper.class);
    return skipper != null && skipper.skips(thrown, step, key, value);
  }
}
