package com.acme.stock;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Random;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Makes four files, and lists each key's values in the order in which they reach its reducer. With
 * {@code numbered}, the mappers number their lines through a static field.
 */
public class ManyTasks {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job("lines", args[0]);
    FileSystem files = FileSystem.get(job.getConfiguration());
    Random random = new Random(1);
    for (int file = 1; file <= 4; file++) {
      StringBuilder lines = new StringBuilder();
      for (int line = 0; line < file * 4_000; line++) {
        lines
            .append("www.")
            .append("x".repeat(random.nextInt(16)))
            .append(random.nextInt(50))
            .append('\n');
      }
      try (OutputStream out = files.create(new Path("lines/" + file))) {
        out.write(lines.toString().getBytes(UTF_8));
      }
    }
    job.setMapperClass(args.length > 1 ? Numberer.class : Placer.class);
    job.setReducerClass(Reducer.class);
    job.setNumReduceTasks(3);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Placer extends Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(line, new IntWritable((int) offset.get()));
    }
  }

  static class Numberer extends Mapper<LongWritable, Text, Text, IntWritable> {
    private static int number;

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(line, new IntWritable(number++));
    }
  }
}
