package com.acme.wild;

import com.acme.WordCount;
import java.io.IOException;
import java.util.StringJoiner;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** Groups words by their initial, and lists each group in order. */
public class SecondarySort {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setPartitionerClass(ByInitial.class);
    job.setGroupingComparatorClass(SameInitial.class);
    job.setReducerClass(Lister.class);
    job.waitForCompletion(true);
  }

  static class ByInitial extends Partitioner<Text, IntWritable> {
    @Override
    public int getPartition(Text word, IntWritable count, int reducers) {
      return word.charAt(0) % reducers;
    }
  }

  static class SameInitial extends WritableComparator {
    SameInitial() {
      super(Text.class, true);
    }

    @Override
    public int compare(WritableComparable first, WritableComparable second) {
      return ((Text) first).charAt(0) - ((Text) second).charAt(0);
    }
  }

  static class Lister extends Reducer<Text, IntWritable, Text, NullWritable> {
    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      StringJoiner group = new StringJoiner(" ");
      counts.forEach(count -> group.add(word.toString()));
      context.write(new Text(group.toString()), NullWritable.get());
    }
  }
}
