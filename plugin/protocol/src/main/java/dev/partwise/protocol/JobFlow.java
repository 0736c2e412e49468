package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * How many records went which way in the job at this index.
 *
 * @param partitions what the mappers wrote for each reducer
 * @param written what each reducer wrote
 */
public record JobFlow(int job, List<MapTask> maps, List<Long> partitions, List<Long> written)
    implements Observation {
  /** More reducers than this are counted in groups of neighbours. */
  public static final int MOST_GROUPS = 12;

  /** One map task, with what it sent to each group of reducers. */
  public record MapTask(int number, String file, long read, long wrote, List<Long> sent)
      implements Serializable {}

  public static int groupOf(int index, int count) {
    return (int) ((long) index * Math.min(count, MOST_GROUPS) / count);
  }
}
