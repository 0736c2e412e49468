package com.acme.rehearse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** A sound job that notes what happens to it in a file of the test's, one line for each event. */
public class Witness {
  private static boolean used;

  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(Maps.class);
    job.setCombinerClass(Combines.class);
    job.setReducerClass(Reduces.class);
    used = true;
    note(job, "driver");
    StoreTotals.run(job);
  }

  /** A job that appends to a file itself would only run once. */
  private static void note(JobContext context, String event) throws IOException {
    FileHandler diary = new FileHandler(context.getConfiguration().get("diary"), true);
    diary.setFormatter(
        new java.util.logging.Formatter() {
          @Override
          public String format(LogRecord line) {
            return line.getMessage() + "\n";
          }
        });
    diary.publish(new LogRecord(Level.INFO, event));
    diary.close();
  }

  private static void noteStart(TaskAttemptContext task, String kind) throws IOException {
    note(task, kind + " attempt " + task.getTaskAttemptID().getId());
    note(task, used ? "used statics" : "new statics");
    used = true;
  }

  static class Maps extends StoreTotals.Amounts {
    @Override
    protected void setup(Context context) throws IOException {
      noteStart(context, "map");
    }
  }

  static class Combines extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void setup(Context context) throws IOException {
      note(context, "combiner");
    }

    @Override
    protected void reduce(Text store, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      for (IntWritable amount : amounts) {
        context.write(store, amount);
      }
    }
  }

  static class Reduces extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void setup(Context context) throws IOException {
      noteStart(context, "reduce");
    }

    @Override
    protected void reduce(Text store, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      List<Integer> seen = new ArrayList<>();
      amounts.forEach(amount -> seen.add(amount.get()));
      note(context, "values " + store + " " + seen);
      context.write(store, new IntWritable(seen.stream().reduce(0, Integer::sum)));
    }
  }
}
