package com.acme.snapshots;

import com.acme.WordCount;
import java.io.IOException;
import java.time.Instant;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Writes something that a recording has to be wary of, as its third argument says. */
public class Unsteady {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.getConfiguration().set("kind", args[2]);
    job.setMapperClass(Odd.class);
    if (args.length > 3) {
      FileSystem.get(job.getConfiguration()).create(new Path(args[3]), false).close();
    }
    job.waitForCompletion(true);
  }

  static class Odd extends Mapper<Object, Text, Text, IntWritable> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      switch (context.getConfiguration().get("kind")) {
        case "seconds" ->
            context.write(new Text("at " + Instant.now().getEpochSecond()), new IntWritable(1));
        case "unclosed" ->
            FileSystem.get(context.getConfiguration())
                .create(FileOutputFormat.getPathForWorkFile(context, "open", ""))
                .write(1);
        default -> context.progress();
      }
    }
  }
}
