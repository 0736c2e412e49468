package com.acme.rehearse;

import com.acme.WordCount;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Reducer;

/** Gives each total a random id. The twin derives the id from the store's name. */
public class RandomIds {
  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.setReducerClass(WithId.class);
    StoreTotals.run(job);
  }

  static class WithId extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text store, Iterable<IntWritable> amounts, Context context)
        throws IOException, InterruptedException {
      boolean sound = context.getConfiguration().getBoolean("sound", false);
      UUID id = sound ? UUID.nameUUIDFromBytes(store.copyBytes()) : UUID.randomUUID();
      context.write(new Text(store + "\t" + id), new IntWritable(WordCount.sum(amounts)));
    }
  }
}
