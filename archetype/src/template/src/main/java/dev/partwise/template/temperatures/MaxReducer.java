package dev.partwise.template.temperatures;

import java.io.IOException;
import java.math.BigDecimal;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Gets all readings of a year, and writes the highest. */
public final class MaxReducer extends Reducer<IntWritable, DoubleWritable, IntWritable, Text> {
  @Override
  protected void reduce(IntWritable year, Iterable<DoubleWritable> temperatures, Context context)
      throws IOException, InterruptedException {
    double highest = Double.NEGATIVE_INFINITY;
    for (DoubleWritable temperature : temperatures) {
      highest = Math.max(highest, temperature.get());
    }
    // A whole number gets no point.
    context.write(year, new Text(BigDecimal.valueOf(highest).stripTrailingZeros().toPlainString()));
  }
}
