package com.acme.mistakes;

import com.acme.WordCount;
import java.io.FileInputStream;
import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Crashes of kinds that no advice is written for, chosen as in {@link Sales}. */
public class Crashes {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    boolean sound = job.getConfiguration().getBoolean("sound", false);
    job.setMapperClass(Sales.Amounts.class);
    switch (job.getConfiguration().get("way")) {
      case "partitioner" -> {
        job.setPartitionerClass(Halves.class);
        job.setNumReduceTasks(2);
        job.getConfiguration().setIfUnset("shop.halves", "2");
      }
      case "comparator" ->
          job.setSortComparatorClass(sound ? Text.Comparator.class : ByNumber.class);
      case "grouping" ->
          job.setGroupingComparatorClass(sound ? Text.Comparator.class : ByNumber.class);
      case "combiner" -> job.setCombinerClass(sound ? Sales.Largest.class : Divides.class);
      case "writer" -> job.setOutputFormatClass(sound ? TextOutputFormat.class : Abbreviates.class);
      case "no-map" -> job.setMapperClass(sound ? Sales.Amounts.class : Idle.class);
      case "no-mapper" -> job.setMapperClass(sound ? Sales.Amounts.class : Mapper.class);
      case "setup" -> job.setMapperClass(sound ? CallsSuper.class : SkipsSuper.class);
      case "initializer" -> job.setMapperClass(sound ? Sales.Amounts.class : Initializes.class);
      case "memory" -> job.setMapperClass(sound ? Sales.Amounts.class : Fills.class);
      case "missing-file" -> job.setMapperClass(sound ? Sales.Amounts.class : LooksUp.class);
      case "windows-jar" -> {
        if (!sound) {
          job.setJar("C:\\jobs\\sales.jar");
        }
      }

      default -> {}
    }
    job.waitForCompletion(true);
    if (job.getConfiguration().get("way").equals("too-late") && !sound) {
      job.setCombinerClass(Sales.Largest.class);
    }
  }

  static class Halves extends Partitioner<Text, IntWritable> implements Configurable {
    private Configuration conf;

    @Override
    public int getPartition(Text shop, IntWritable amount, int count) {
      String name = conf.getBoolean("sound", false) ? "shop.halves" : "mapred.job.tracker";
      return conf.get(name).equals("2") && amount.get() < 5 ? 0 : 1;
    }

    @Override
    public void setConf(Configuration conf) {
      this.conf = conf;
      conf.get("map.input.length");
    }

    @Override
    public Configuration getConf() {
      return conf;
    }
  }

  static class ByNumber extends WritableComparator {
    ByNumber() {
      super(Text.class, true);
    }

    @Override
    public int compare(WritableComparable left, WritableComparable right) {
      return Integer.compare(numberIn(left), numberIn(right));
    }

    private static int numberIn(Object key) {
      return Integer.parseInt(key.toString());
    }
  }

  static class Divides extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text shop, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      for (IntWritable amount : amounts) {
        context.write(shop, new IntWritable(100 / (amount.get() - 6)));
      }
    }
  }

  static class Abbreviates extends NullOutputFormat<Text, IntWritable> {
    @Override
    public RecordWriter<Text, IntWritable> getRecordWriter(TaskAttemptContext task) {
      return new RecordWriter<>() {
        @Override
        public void write(Text shop, IntWritable total) {
          task.setStatus(shop.toString().substring(0, 5));
        }

        @Override
        public void close(TaskAttemptContext context) {}
      };
    }
  }

  static class Idle extends Mapper<LongWritable, Text, Text, IntWritable> {}

  static class SkipsSuper extends Sales.Amounts {
    @Override
    protected void setup(Context context) {
      context.setStatus("ready");
    }
  }

  static class CallsSuper extends Sales.Amounts {
    @Override
    protected void setup(Context context) {
      super.setup(context);
    }
  }

  static class Initializes extends Sales.Amounts {
    static final int LEAST = Integer.parseInt(System.getProperty("shop.least"));
  }

  static class Fills extends Sales.Amounts {
    @Override
    protected void map(LongWritable offset, Text line, Context context) {
      context.setStatus("" + new long[Integer.MAX_VALUE - 8].length);
    }
  }

  static class LooksUp extends Sales.Amounts {
    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException {
      new FileInputStream("rates.txt").close();
    }
  }
}
