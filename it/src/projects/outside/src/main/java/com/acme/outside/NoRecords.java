package com.acme.outside;

import com.acme.WordCount;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;

/** Its result is a counter, or a side file that its driver prints. */
public class NoRecords {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.getConfiguration().set("way", args[2]);
    boolean prints = args[2].startsWith("prints");
    if (prints) {
      job.setReducerClass(SideFile.class);
      job.setNumReduceTasks(1);
      job.setMapperClass(
          args[2].equals("prints") ? WordCount.Tokenizer.class : SkipsLaterTasks.class);
    } else {
      job.setMapperClass(Counting.class);
    }
    job.waitForCompletion(true);
    if (prints) {
      try (DataInputStream in = FileSystem.get(job.getConfiguration()).open(new Path("total"))) {
        System.out.println(in.readInt() + " words");
      }
    }
  }

  static class Counting extends WordCount.Tokenizer {
    private boolean inHeader;

    @Override
    protected void setup(Context context) {
      inHeader = context.getConfiguration().get("way").equals("skips-a-header");
    }

    @Override
    protected void map(Object offset, Text line, Context context) {
      context.getCounter("input", "LINES").increment(inHeader ? 0 : 1);
      inHeader = false;
    }
  }

  static class SkipsLaterTasks extends WordCount.Tokenizer {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (context.getTaskAttemptID().getTaskID().getId() == 0) {
        super.map(offset, line, context);
      }
    }
  }

  static class SideFile extends Reducer<Text, IntWritable, Text, IntWritable> {
    private int total;

    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context) {
      total += WordCount.sum(counts);
    }

    @Override
    protected void cleanup(Context context) throws IOException {
      try (DataOutputStream out =
          FileSystem.get(context.getConfiguration()).create(new Path("total"))) {
        out.writeInt(total);
      }
    }
  }
}
