package dev.partwise.template.driver;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Reads the Hadoop properties that are numbers. */
public final class Options {
  private Options() {}

  /** Returns a property that counts from 1. */
  public static int positive(Configuration conf, String name, int byDefault) {
    String value = conf.getTrimmed(name, String.valueOf(byDefault));
    if (!value.matches("0*[1-9]\\d{0,8}")) {
      throw new BadOptionException(name, value, "a whole number, 1 or more");
    }
    return Integer.parseInt(value);
  }

  /** Returns the number of reducers that the user asked for, if any. */
  public static int reducers(Job job, int byDefault) {
    Configuration conf = job.getConfiguration();
    // The property always has a value. One that is only Hadoop's or the cluster's default was not
    // chosen with this job in mind.
    for (String source : conf.getPropertySources(MRJobConfig.NUM_REDUCES)) {
      if (source.endsWith("mapred-default.xml") || source.endsWith("mapred-site.xml")) {
        return byDefault;
      }
    }
    return positive(conf, MRJobConfig.NUM_REDUCES, byDefault);
  }

  /** Like {@link #reducers}, but refuses a number that leaves a partition without its reducer. */
  public static int reducersFor(Job job, int partitions) {
    String asked = job.getConfiguration().getTrimmed(MRJobConfig.NUM_REDUCES);
    int reducers = "0".equals(asked) ? 0 : reducers(job, partitions);
    if (reducers != 1 && reducers < partitions) {
      throw new BadOptionException(
          MRJobConfig.NUM_REDUCES,
          reducers,
          "at least " + partitions + ", one for each partition, or 1 for a single file");
    }
    return reducers;
  }
}
