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
   * The most counts in {@link MapTask#sent}. If a job has more reducers than this, the counts of
   * neighbouring reducers are added together.
   */
  public static final int MOST_GROUPS = 12;

  /**
   * The record counts of one map task.
   *
   * @param sent how many records the task sent to each reducer. If there are more than {@link
   *     JobFlow#MOST_GROUPS} reducers, each count is the sum for several neighbouring reducers.
   */
  public record MapTask(int number, String file, long read, long wrote, List<Long> sent)
      implements Serializable {}

  public static int groupOf(int index, int count) {
    return (int) ((long) index * Math.min(count, MOST_GROUPS) / count);
  }
}
