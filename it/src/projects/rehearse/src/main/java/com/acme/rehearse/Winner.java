package com.acme.rehearse;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;

/** Finds the store with the most sales. Its sort order merges keys as well, which does no harm. */
public class Winner {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setMapperClass(Stores.class);
    job.setCombinerClass(Reducer.class);
    job.setReducerClass(Keeping.class);
    job.setSortComparatorClass(IgnoringCase.class);
    if (job.getConfiguration().getBoolean("sound", false)) {
      job.setNumReduceTasks(1);
    }
    StoreTotals.run(job);
  }

  static class Stores extends StoreTotals.Amounts {
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("closed"), new IntWritable(0));
      context.write(new Text("CLOSED"), new IntWritable(0));
    }
  }

  static class IgnoringCase extends WritableComparator {
    IgnoringCase() {
      super(Text.class, true);
    }

    @Override
    public int compare(WritableComparable left, WritableComparable right) {
      return left.toString().compareToIgnoreCase(right.toString());
    }
  }

  static class Keeping extends Reducer<Text, IntWritable, Text, IntWritable> {
    private String winner = "";
    private int most;

    @Override
    protected void reduce(Text store, Iterable<IntWritable> amounts, Context context) {
      int total = WordCount.sum(amounts);
      if (total > most) {
        most = total;
        winner = store.toString();
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text(winner), new IntWritable(most));
    }
  }
}
