package dev.partwise.worker.driver.settings;

import dev.partwise.protocol.SubmittedJob;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.jspecify.annotations.Nullable;

/** Reads a submitted job's settings, for both the old and the new MapReduce API. */
public final class JobSettings {
  private JobSettings() {}

  public static SubmittedJob describe(
      JobConf conf,
      SubmittedJob.@Nullable Failure failure,
      List<SubmittedJob.Counter> counters,
      SubmittedJob.@Nullable Folder folder) {
    return new SubmittedJob(
        conf.getJobName(),
        failure,
        conf.getNumReduceTasks(),
        customPartitioner(conf),
        groupsValues(conf),
        counters,
        folder);
  }

  /** Returns the partitioner's class name, or null if the job uses the default partitioner. */
  public static @Nullable String customPartitioner(JobConf conf) {
    String name =
        conf.get(
            conf.getUseNewMapper()
                ? MRJobConfig.PARTITIONER_CLASS_ATTR
                : "mapred.partitioner.class");
    boolean isDefault =
        name == null
            || (name.startsWith("org.apache.hadoop.") && name.endsWith(".HashPartitioner"));
    return isDefault ? null : name;
  }

  public static boolean groupsValues(JobConf conf) {
    return conf.get(MRJobConfig.GROUP_COMPARATOR_CLASS) != null;
  }

  public static List<SubmittedJob.Counter> counters(Counters counters) {
    List<SubmittedJob.Counter> all = new ArrayList<>();
    for (CounterGroup group : counters) {
      for (Counter counter : group) {
        all.add(new SubmittedJob.Counter(group.getName(), counter.getName(), counter.getValue()));
      }
    }
    return all;
  }

  public static boolean shuffles(JobConf conf) {
    return conf.getNumReduceTasks() > 0;
  }

  public static String mapper(JobConf conf) {
    return conf.getUseNewMapper()
        ? conf.get(MRJobConfig.MAP_CLASS_ATTR, "org.apache.hadoop.mapreduce.Mapper")
        : conf.get("mapred.mapper.class", "org.apache.hadoop.mapred.lib.IdentityMapper");
  }

  public static String reducer(JobConf conf) {
    return conf.getUseNewReducer()
        ? conf.get(MRJobConfig.REDUCE_CLASS_ATTR, "org.apache.hadoop.mapreduce.Reducer")
        : conf.get("mapred.reducer.class", "org.apache.hadoop.mapred.lib.IdentityReducer");
  }

  public static @Nullable String combiner(JobConf conf) {
    return conf.get("mapred.combiner.class", conf.get(MRJobConfig.COMBINE_CLASS_ATTR));
  }

  public static String inputFormat(JobConf conf) {
    return conf.get(
        conf.getUseNewMapper() ? MRJobConfig.INPUT_FORMAT_CLASS_ATTR : "mapred.input.format.class",
        "TextInputFormat");
  }

  /**
   * Returns the class name of the job's output format. For {@code LazyOutputFormat}, returns the
   * format that it wraps.
   */
  public static String outputFormat(JobConf conf) {
    boolean newApi = shuffles(conf) ? conf.getUseNewReducer() : conf.getUseNewMapper();
    String name =
        conf.get(
            newApi ? MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR : "mapred.output.format.class",
            "TextOutputFormat");
    return name.endsWith(".LazyOutputFormat")
        ? conf.get(LazyOutputFormat.OUTPUT_FORMAT, name)
        : name;
  }

  /**
   * Returns whether the job may write its records somewhere other than files, such as a database.
   * That is assumed for any output format except Hadoop's standard file formats and {@code
   * NullOutputFormat}.
   */
  public static boolean mayWriteNoFiles(JobConf conf) {
    return !outputFormat(conf)
            .matches(
                "(org\\.apache\\.hadoop\\.[\\w.]*)?(Text|SequenceFile\\w*|MapFile)OutputFormat")
        && !discardsOutput(conf);
  }

  /**
   * Returns the class of the job's output format without initializing it, or null if it cannot be
   * loaded. The job itself reports such a failure.
   */
  public static @Nullable Class<?> outputFormatClass(JobConf conf) {
    try {
      return Class.forName(outputFormat(conf), false, conf.getClassLoader());
    } catch (ClassNotFoundException | LinkageError e) {
      return null;
    }
  }

  /**
   * Returns whether the job's output format is the {@code NullOutputFormat} of either API, or a
   * subclass.
   */
  public static boolean discardsOutput(JobConf conf) {
    for (Class<?> type = outputFormatClass(conf); type != null; type = type.getSuperclass()) {
      if (type.getName().matches("org\\.apache\\.hadoop\\..*\\.NullOutputFormat")) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns whether a property was set explicitly, rather than by one of Hadoop's {@code
   * *-default.xml} files.
   */
  public static boolean isSet(Configuration conf, String name) {
    String[] sources = conf.getPropertySources(name);
    return sources != null
        && Stream.of(sources).noneMatch(source -> source.endsWith("-default.xml"));
  }

  /**
   * Returns the name of the property with a task's JVM options or environment, such as {@code
   * mapreduce.map.java.opts}. If that is not set, returns the {@code mapred.child} property that
   * applies to both kinds of task.
   */
  public static String taskSetting(Configuration conf, boolean isMap, String suffix) {
    String own = (isMap ? "mapreduce.map." : "mapreduce.reduce.") + suffix;
    return conf.get(own) != null ? own : "mapred.child." + suffix;
  }
}
