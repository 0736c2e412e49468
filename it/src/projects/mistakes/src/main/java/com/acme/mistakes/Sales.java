package com.acme.mistakes;

import com.acme.WordCount;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SortedMapWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Sums the amounts of each shop. The property {@code way} chooses a mistake, and {@code sound} its
 * nearest twin.
 */
public class Sales {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Configuration conf = job.getConfiguration();
    boolean sound = conf.getBoolean("sound", false);
    job.setMapperClass(Amounts.class);
    switch (conf.get("way")) {
      case "overflow" -> job.setReducerClass(sound ? Largest.class : job.getReducerClass());
      case "overflow-in-combiner" -> {
        job.setCombinerClass(sound ? Largest.class : job.getReducerClass());
      }
      case "padded" -> job.setOutputFormatClass(OwnLines.class);
      case "null-key" -> {
        job.setMapperClass(NoKeys.class);
        job.setReducerClass(Reducer.class);
        job.setOutputKeyClass(NullWritable.class);
        job.setOutputValueClass(Text.class);
        job.setNumReduceTasks(3);
        if (sound) {
          job.setPartitionerClass(ByValue.class);
        }
      }
      case "types" -> job.setReducerClass(sound ? Largest.class : TakesLongs.class);
      case "defaults" -> {
        job.setMapperClass(Mapper.class);
        job.setReducerClass(Reducer.class);
        job.setOutputKeyClass(LongWritable.class);
        job.setOutputValueClass(Text.class);
      }
      case "own-filter" -> {
        job.setMapperClass(Filters.class);
        job.setNumReduceTasks(0);
      }
      case "reader" -> job.setInputFormatClass(SkipsAHeader.class);
      case "piles-up" -> {
        job.setMapperClass(AsMaps.class);
        job.setMapOutputValueClass(SortedMapWritable.class);
        job.setReducerClass(CountsEntries.class);
      }
      default -> {}
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Amounts extends Mapper<LongWritable, Text, Text, IntWritable> {
    private String way;
    private boolean sound;
    private int total;

    @Override
    protected void setup(Context context) {
      way = context.getConfiguration().get("way");
      sound = context.getConfiguration().getBoolean("sound", false);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields =
          (way.equals("gbk") && sound
                  ? new String(line.getBytes(), 0, line.getLength(), "GBK")
                  : line.toString())
              .split("\t", -1);
      if (fields.length != 2) {
        context.getCounter("input", "MALFORMED").increment(1);
        return;
      }
      if (way.equals("header") && sound && offset.get() == 0) {
        return;
      }
      if (way.equals("lookup") && (!sound || offset.get() == 0)) {
        Path file = ((FileSplit) context.getInputSplit()).getPath();
        file.getFileSystem(context.getConfiguration()).open(file).close();
      }
      int amount = Integer.parseInt(fields[1]);
      total += amount;
      if (!way.equals("cleanup")) {
        context.write(
            new Text(way.equals("ascii-part") ? "all" : fields[0]),
            way.equals("null-value") && !sound ? null : new IntWritable(amount));
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      if (way.equals("cleanup")) {
        context.write(new Text("all"), new IntWritable(total));
      }
    }
  }

  static class Largest extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text shop, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      int largest = 0;
      for (IntWritable amount : amounts) {
        largest = Math.max(largest, amount.get());
      }
      context.write(shop, new IntWritable(largest));
    }
  }

  static class TakesLongs extends Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    protected void reduce(Text shop, Iterable<LongWritable> amounts, Context context)
        throws IOException, InterruptedException {
      for (LongWritable amount : amounts) {
        context.write(shop, amount);
      }
    }
  }

  static class Filters extends Mapper<Object, Text, Object, Text> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      boolean kept = line.find("york") == 0;
      line.set("changed");
      if (kept) {
        super.map(offset, line, context);
      }
    }
  }

  static class NoKeys extends Mapper<Object, Text, NullWritable, Text> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(NullWritable.get(), line);
    }
  }

  static class ByValue extends Partitioner<NullWritable, Text> {
    @Override
    public int getPartition(NullWritable key, Text line, int count) {
      return Math.floorMod(line.hashCode(), count);
    }
  }

  static class AsMaps extends Mapper<Object, Text, Text, SortedMapWritable<Text>> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      SortedMapWritable<Text> entries = new SortedMapWritable<>();
      entries.put(new Text(line), NullWritable.get());
      context.write(new Text(line.toString().split("\t")[0]), entries);
    }
  }

  static class CountsEntries extends Reducer<Text, SortedMapWritable<Text>, Text, IntWritable> {
    @Override
    protected void reduce(Text shop, Iterable<SortedMapWritable<Text>> maps, Context context)
        throws IOException, InterruptedException {
      int entries = 0;
      for (SortedMapWritable<Text> map : maps) {
        entries += map.size();
        if (context.getConfiguration().getBoolean("sound", false)) {
          map.clear();
        }
      }
      context.write(shop, new IntWritable(entries));
    }
  }

  static class SkipsAHeader extends TextInputFormat {
    @Override
    public RecordReader<LongWritable, Text> createRecordReader(
        InputSplit split, TaskAttemptContext context) {
      return new LineRecordReader() {
        @Override
        public void initialize(InputSplit part, TaskAttemptContext task) throws IOException {
          super.initialize(part, task);
          if (((FileSplit) part).getStart() == 0
              || !task.getConfiguration().getBoolean("sound", false)) {
            nextKeyValue();
          }
        }
      };
    }
  }

  static class OwnLines extends FileOutputFormat<Text, IntWritable> {
    @Override
    public RecordWriter<Text, IntWritable> getRecordWriter(TaskAttemptContext task)
        throws IOException {
      Path file = getDefaultWorkFile(task, "");
      OutputStream out = file.getFileSystem(task.getConfiguration()).create(file);
      return new RecordWriter<>() {
        @Override
        public void write(Text shop, IntWritable total) throws IOException {
          Text line = new Text(shop + " has sold goods for a total of " + total);
          out.write(
              task.getConfiguration().getBoolean("sound", false)
                  ? line.copyBytes()
                  : line.getBytes());
          out.write('\n');
        }

        @Override
        public void close(TaskAttemptContext context) throws IOException {
          out.close();
        }
      };
    }
  }
}
