package dev.partwise.template.temperatures;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Keeps the highest value. The highest of some maxima is the maximum, so it is the combiner too.
 */
public final class MaxReducer extends Reducer<IntWritable, IntWritable, IntWritable, IntWritable> {
  private final IntWritable highest = new IntWritable();

  @Override
  protected void reduce(IntWritable year, Iterable<IntWritable> temperatures, Context context)
      throws IOException, InterruptedException {
    highest.set(Integer.MIN_VALUE);
    for (IntWritable temperature : temperatures) {
      highest.set(Math.max(highest.get(), temperature.get()));
    }
    context.write(year, highest);
  }
}
