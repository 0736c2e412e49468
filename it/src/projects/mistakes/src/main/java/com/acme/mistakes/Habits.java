package com.acme.mistakes;

import com.acme.WordCount;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Habits of production code that do no harm. Unless {@code sound} is set, each has a fault beside
 * it.
 */
public class Habits {
  private static final Logger LOG = LoggerFactory.getLogger(Habits.class);

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    boolean sound = isSound(job);
    String way = job.getConfiguration().get("way");
    job.setMapperClass(Sales.Amounts.class);
    switch (way) {
      case "header" -> job.setReducerClass(Titles.class);
      case "items" -> job.setReducerClass(Joins.class);
      case "columns" -> job.setReducerClass(Pairs.class);
      case "modified" -> job.setMapperClass(Stamps.class);
      case "partitioner" -> job.setPartitionerClass(sound ? AnyNumber.class : Two.class);
      case "side-file" -> job.setReducerClass(Notes.class);
      default -> {}
    }
    job.waitForCompletion(true);
    LOG.info(
        "Shops: {}",
        job.getCounters().findCounter(TaskCounter.REDUCE_INPUT_GROUPS).getValue()
            + (sound ? 0 : 1));
  }

  static boolean isSound(JobContext job) {
    return job.getConfiguration().getBoolean("sound", false);
  }

  static class Titles extends Reducer<Text, IntWritable, Text, Text> {
    private int shops;

    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      context.write(new Text("shop"), new Text("total"));
    }

    @Override
    protected void reduce(Text shop, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      shops++;
      context.write(shop, new Text("" + WordCount.sum(amounts)));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("end"), new Text(isSound(context) ? "" : "" + shops));
    }
  }

  static class Joins extends Reducer<Text, IntWritable, Text, Text> {
    @Override
    protected void reduce(Text shop, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      List<String> all = new ArrayList<>();
      amounts.forEach(amount -> all.add(amount.toString()));
      context.write(shop, new Text(String.join(", ", isSound(context) ? all : all.subList(0, 2))));
    }
  }

  /** Writes a first and a last amount, which are columns and no list. */
  static class Pairs extends Reducer<Text, IntWritable, Text, Text> {
    @Override
    protected void reduce(Text shop, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      List<Integer> all = new ArrayList<>();
      amounts.forEach(amount -> all.add(amount.get()));
      if (isSound(context)) {
        all.sort(null);
      }
      context.write(shop, new Text(label(all.get(0)) + "," + label(all.get(all.size() - 1))));
    }

    private static String label(int amount) {
      return amount < 3 ? "low" : "" + amount;
    }
  }

  static class Stamps extends Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Path file = ((FileSplit) context.getInputSplit()).getPath();
      long time =
          isSound(context)
              ? file.getFileSystem(context.getConfiguration())
                  .getFileStatus(file)
                  .getModificationTime()
              : System.nanoTime();
      context.write(new Text("" + time), new IntWritable(1));
    }
  }

  static class AnyNumber extends Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text shop, IntWritable amount, int count) {
      return shop.charAt(0) % count;
    }
  }

  static class Two extends Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text shop, IntWritable amount, int count) {
      return count == 0 || shop.charAt(0) < 'm' ? 0 : 1;
    }
  }

  /** A second attempt writes its file anew, or adds another. */
  static class Notes extends Sales.Largest {
    @Override
    protected void setup(Context context) throws IOException {
      String name = isSound(context) ? "note" : "note-" + context.getTaskAttemptID().getId();
      Path note = new Path(FileOutputFormat.getOutputPath(context), name);
      try (OutputStream out = note.getFileSystem(context.getConfiguration()).create(note)) {
        out.write('x');
      }
    }
  }
}
