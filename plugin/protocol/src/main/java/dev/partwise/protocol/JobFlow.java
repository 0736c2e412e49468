package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * How many records flowed from each mapper to each reducer of one job.
 *
 * @param job the job's index among those that the driver submitted
 * @param partitions how many records the mappers wrote for each reducer
 * @param written how many records each reducer wrote
 */
public record JobFlow(int job, List<MapTask> maps, List<Long> partitions, List<Long> written)
    implements Observation {
  /**
   * If a job has more reducers than this, neighbouring reducers are counted together as a group.
   */
  public static final int MOST_GROUPS = 12;

  /** One map task, with the number of records that it sent to each group of reducers. */
  public record MapTask(int number, String file, long read, long wrote, List<Long> sent)
      implements Serializable {}

  public static int groupOf(int index, int count) {
    return (int) ((long) index * Math.min(count, MOST_GROUPS) / count);
  }
}
