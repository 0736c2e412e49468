package dev.partwise.junit;

import static java.util.Objects.requireNonNull;

import dev.partwise.junit.task.TaskOutput;
import java.util.List;
import java.util.Map;

/**
 * What a mapper or a reducer has written and counted. Its files are those of its {@code
 * MultipleOutputs}, such as {@code US/part-m-00000}, and its own part file if it has written to its
 * context.
 *
 * @param <K> the class of the keys that it writes
 * @param <V> the class of the values that it writes
 */
public final class TaskResult<K, V> extends RunResult<TaskResult<K, V>> {
  private final TaskOutput output;

  TaskResult(TaskOutput output) {
    this.output = output;
  }

  /**
   * Returns the keys and values that the task has written to its context. Each is a copy through
   * Hadoop's serialization. One that Hadoop cannot serialize is the task's own object.
   */
  @SuppressWarnings("unchecked") // They are copies of what a task with these type arguments wrote.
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
