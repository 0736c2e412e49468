package com.acme.rehearse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Keeps the ten largest sales in each mapper, and then in the only reducer. */
public class TopTen {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(Candidates.class);
    job.setReducerClass(Winners.class);
    job.setOutputKeyClass(NullWritable.class);
    job.setOutputValueClass(Text.class);
    job.setNumReduceTasks(1);
    StoreTotals.run(job);
  }

  static class Largest {
    private final List<Text> lines = new ArrayList<>();

    void offer(Text line) {
      lines.add(new Text(line));
      lines.sort(
          Comparator.<Text>comparingInt(sale -> -Sale.of(sale).amount())
              .thenComparing(Text::toString));
      if (lines.size() > 10) {
        lines.remove(10);
      }
    }
  }

  static class Candidates extends Mapper<LongWritable, Text, NullWritable, Text> {
    private final Largest largest = new Largest();

    @Override
    protected void map(LongWritable offset, Text line, Context context) {
      largest.offer(line);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      for (Text line : largest.lines) {
        context.write(NullWritable.get(), line);
      }
    }
  }

  static class Winners extends Reducer<NullWritable, Text, NullWritable, Text> {
    @Override
    protected void reduce(NullWritable key, Iterable<Text> candidates, Context context)
        throws IOException, InterruptedException {
      Largest largest = new Largest();
      candidates.forEach(largest::offer);
      for (Text line : largest.lines) {
        context.write(key, line);
      }
    }
  }
}
