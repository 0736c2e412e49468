package dev.partwise.template.shapes;

import dev.partwise.template.input.Lines;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes each line under its shape. */
public final class ShapeMapper extends Mapper<LongWritable, Text, IntWritable, Text> {
  enum Count {
    LINES_WITH_SEPARATOR
  }

  private ShapeParser parser;
  private Lines<Integer> lines;
  private Counter withSeparator;

  @Override
  protected void setup(Context context) throws IOException {
    parser = new ShapeParser(context.getConfiguration());
    lines = new Lines<>(context, parser);
    withSeparator = context.getCounter(Count.LINES_WITH_SEPARATOR);
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    Integer fields = lines.read(offset, line);
    if (fields != null) { // not a blank or a rejected line
      if (fields > 1) {
        withSeparator.increment(1);
      }
      context.write(new IntWritable(parser.shapeOf(fields).ordinal()), line);
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    lines.close();
  }
}
