package dev.partwise.junit;

import static java.util.Objects.requireNonNull;

import dev.partwise.junit.task.TaskOutput;
import java.util.List;
import java.util.Map;

/**
 * The output and the counters of a mapper or a reducer. The files are those written through {@code
 * MultipleOutputs}, such as {@code US/part-m-00000}, plus the task's own part file if it wrote to
 * its context.
 *
 * @param <K> the class of the output keys
 * @param <V> the class of the output values
 */
public final class TaskResult<K, V> extends RunResult<TaskResult<K, V>> {
  private final TaskOutput output;

  TaskResult(TaskOutput output) {
    this.output = output;
  }

  /**
   * Returns the keys and values that the task wrote to its context. They are copies made with
   * Hadoop's serialization. An object that Hadoop cannot serialize is returned itself.
   */
  @SuppressWarnings("unchecked") // The cast is safe: the task wrote records of these types.
  public List<Map.Entry<K, V>> records() {
    return (List<Map.Entry<K, V>>) (List<?>) output.records().get();
  }

  @Override
  public List<String> lines() {
    return output.lines();
  }

  @Override
  public List<String> files() {
    return List.copyOf(output.files().keySet());
  }

  @Override
  List<String> linesOf(String file) {
    return requireNonNull(output.files().get(file));
  }

  @Override
  Map<List<String>, Long> counters() {
    return output.counters();
  }
}
