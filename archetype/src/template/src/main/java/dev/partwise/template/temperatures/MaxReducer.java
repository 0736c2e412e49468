package dev.partwise.template.temperatures;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes the highest of a year's temperatures. */
public final class MaxReducer extends Reducer<IntWritable, Temperature, IntWritable, Temperature> {
  @Override
  protected void reduce(IntWritable year, Iterable<Temperature> temperatures, Context context)
      throws IOException, InterruptedException {
    double highest = Double.NEGATIVE_INFINITY;
    for (Temperature temperature : temperatures) {
      highest = Math.max(highest, temperature.get());
    }
    context.write(year, new Temperature(highest));
  }
}
