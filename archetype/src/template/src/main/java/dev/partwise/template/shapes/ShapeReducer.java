package dev.partwise.template.shapes;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes the lines without their key, and counts them by shape. */
public final class ShapeReducer extends Reducer<IntWritable, Text, Text, NullWritable> {
  @Override
  protected void reduce(IntWritable shape, Iterable<Text> lines, Context context)
      throws IOException, InterruptedException {
    Counter count = context.getCounter(Shape.values()[shape.get()]);
    for (Text line : lines) {
      context.write(line, NullWritable.get());
      count.increment(1);
    }
  }
}
