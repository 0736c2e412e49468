package dev.partwise.template.driver;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/** Reads Hadoop properties, and refuses a value that the job cannot work with. */
public final class Options {
  private Options() {}

  public static IllegalArgumentException invalid(String name, Object value, String needed) {
    return new IllegalArgumentException(
        "The property " + name + " is \"" + value + "\", but must be " + needed + ".");
  }

  /** Returns a property that is a whole number, 1 or more. */
  public static int positive(Configuration conf, String name, int byDefault) {
    String value = conf.getTrimmed(name, String.valueOf(byDefault));
    if (!value.matches("0*[1-9]\\d{0,8}")) {
      throw invalid(name, value, "a whole number, 1 or more");
    }
    return Integer.parseInt(value);
  }

  /** Returns the number of reducers that the user asked for, or else the job's own default. */
  public static int reducers(Job job, int byDefault) {
    // Ignore a number from the cluster's configuration files, which was not chosen for this job.
    for (String source : job.getConfiguration().getPropertySources(Job.NUM_REDUCES)) {
      if (source.endsWith("mapred-default.xml") || source.endsWith("mapred-site.xml")) {
        return byDefault;
      }
    }
    return positive(job.getConfiguration(), Job.NUM_REDUCES, byDefault);
  }

  /**
   * Like {@link #reducers}, but refuses fewer reducers than partitions. A single reducer is
   * allowed.
   */
  public static int reducersFor(Job job, int partitions) {
    int reducers = reducers(job, partitions);
    if (reducers != 1 && reducers < partitions) {
      throw invalid(
          Job.NUM_REDUCES,
          reducers,
          "at least " + partitions + ", one for each partition, or 1 for a single file");
    }
    return reducers;
  }
}
