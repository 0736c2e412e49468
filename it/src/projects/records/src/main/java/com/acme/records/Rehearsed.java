package com.acme.records;

import com.acme.WordCount;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.util.ToolRunner;

/** Faults that only a rehearsal shows. */
public class Rehearsed extends Variants {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Rehearsed(), args));
  }

  @Override
  void change(Job job, String variant) throws Exception {
    switch (variant) {
      case "median" -> job.setReducerClass(Median.class);
      case "best-key" -> {
        job.setReducerClass(BestKey.class);
        job.setNumReduceTasks(1);
      }
      case "bytes" -> job.setMapperClass(AllBytes.class);
      case "charset" -> job.setMapperClass(DefaultCharset.class);
      case "zone" -> job.setMapperClass(DefaultZone.class);
      case "running-total" -> job.setReducerClass(RunningTotal.class);
      default -> job.setInputFormatClass(sound ? TextInputFormat.class : WholeFiles.class);
    }
  }

  public static class Median extends Reducer<Text, IntWritable, Text, IntWritable> {

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      List<IntWritable> all = new ArrayList<>();
      for (IntWritable value : values) {
        all.add(sound(context) ? new IntWritable(value.get()) : value);
      }
      Collections.sort(all);
      context.write(key, all.get(all.size() / 2));
    }
  }

  public static class BestKey extends Reducer<Text, IntWritable, Text, IntWritable> {
    private Text best;
    private int most;

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(best, new IntWritable(most));
    }

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      int sum = WordCount.sum(values);
      if (sum > most) {
        most = sum;
        best = sound(context) ? new Text(key) : key;
      }
    }
  }

  public static class AllBytes extends Mapper<Object, Text, Text, IntWritable> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      int length = sound(context) ? line.getLength() : line.getBytes().length;
      context.write(
          new Text(new String(line.getBytes(), 0, length, StandardCharsets.UTF_8)),
          new IntWritable(1));
    }
  }

  public static class DefaultCharset extends Mapper<Object, Text, Text, IntWritable> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(
          new Text(sound(context) ? line.toString() : new String(line.copyBytes())),
          new IntWritable(1));
    }
  }

  public static class DefaultZone extends Mapper<Object, Text, Text, IntWritable> {

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      SimpleDateFormat day = new SimpleDateFormat("yyyy-MM-dd HH", Locale.ROOT);
      if (sound(context)) {
        day.setTimeZone(TimeZone.getTimeZone("UTC"));
      }
      context.write(new Text(day.format(new java.util.Date(0))), new IntWritable(1));
    }
  }

  public static class RunningTotal extends Reducer<Text, IntWritable, Text, IntWritable> {
    private final IntWritable result = new IntWritable();
    private int total;

    @Override
    protected void reduce(Text key, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      total = (sound(context) ? 0 : total) + WordCount.sum(values);
      result.set(total);
      context.write(key, result);
    }
  }

  public static class WholeFiles extends TextInputFormat {
    @Override
    public RecordReader<LongWritable, Text> createRecordReader(
        InputSplit split, TaskAttemptContext context) {
      return new FromTheStart();
    }
  }

  public static class FromTheStart extends LineRecordReader {
    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
      super.initialize(
          new FileSplit(((FileSplit) split).getPath(), 0, Integer.MAX_VALUE, null), context);
    }
  }
}
