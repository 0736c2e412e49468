package dev.partwise.worker.finding.record;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.RunContext;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Records certain calls to Hadoop when they are made, because they may explain a later exception or
 * a difference in the output. The stack trace of the later exception would not show them.
 */
@Hooks(Layer.OBSERVER)
public final class CallHooks {

  private static final Pattern ESCAPED_LINK = Pattern.compile("(?:[^#]*/)?([^/#]+)%23([^/#]+)");

  private CallHooks() {}

  @Before(in = "mapred.FileOutputFormat")
  public static void setOutputPath(JobConf conf, Object path) {
    RecordChecks run = RecordChecks.current();
    String frame = run == null ? null : Stacks.callingUserFrame();
    if (run != null && frame != null) {
      run.note(new Clue.OldOutputPath(frame));
    }
  }

  @Before(in = "mapreduce.lib.partition.InputSampler")
  public static void writePartitionFile(Job job, Object sampler) {
    RecordChecks run = RecordChecks.current();
    if (run != null) {
      run.sampledInput();
      Configuration conf = job.getConfiguration();
      String oldFormat = conf.getRaw("mapred.input.format.class");
      if (oldFormat != null
          && !oldFormat.equals("org.apache.hadoop.mapred.TextInputFormat")
          && conf.getRaw(MRJobConfig.INPUT_FORMAT_CLASS_ATTR) == null) {
        run.note(new Clue.SamplerIgnoredFormat(oldFormat));
      }
    }
  }

  @Around(in = "io.SortedMapWritable")
  public static void readFields(MethodHandle stock, Object entries, Object in) throws Throwable {
    int before = ((Map<?, ?>) entries).size();
    stock.invoke(entries, in);
    if (before > 0 && ((Map<?, ?>) entries).size() > before && TaskSampler.current() != null) {
      RunContext.report(new Clue.PiledUp());
    }
  }

  @Before(in = "mapreduce.Job")
  public static void submit(Job job) {
    RecordChecks run = RecordChecks.current();
    if (run != null && job.getJar() != null) {
      String name = Pattern.quote(job.getJar().replaceFirst(".*[/\\\\]", ""));
      run.note(
          new Clue.Explanation(
              "((FileNotFound|NoSuchFile)Exception|Relative path in absolute URI): [^\\n]*"
                  + name
                  + "(?!!)",
              "The job's jar is set to "
                  + job.getJar()
                  + ", which does not exist. Call job.setJarByClass with one of the job's classes, in place of setJar."));
    }
    for (String name : List.of(MRJobConfig.CACHE_FILES, MRJobConfig.CACHE_ARCHIVES)) {
      for (String address : job.getConfiguration().getStringCollection(name)) {
        Matcher escaped = ESCAPED_LINK.matcher(address);
        if (run != null && escaped.matches()) {
          run.note(new Clue.EscapedCacheLink(escaped.group(1), escaped.group(2)));
        }
      }
    }
  }
}
