package dev.partwise.template.shapes;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.RecordMapper;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;

/** Writes each line under its shape. */
public final class ShapeMapper extends RecordMapper<LongWritable, Line, IntWritable, Text> {
  enum Count {
    LINES_WITH_SEPARATOR
  }

  private final IntWritable shape = new IntWritable();
  private ShapeParser parser;
  private Counter withSeparator;

  @Override
  protected void setup(Context context) {
    parser = new ShapeParser(context.getConfiguration());
    withSeparator = context.getCounter(Count.LINES_WITH_SEPARATOR);
  }

  /** A header has a shape like any other line. */
  @Override
  protected boolean isHeader(Line line) {
    return false;
  }

  /** So has a row of empty fields. */
  @Override
  protected boolean isBlank(Line line) {
    return line.holdsOnly(" \t") && parser.countFields(line) == 1;
  }

  @Override
  protected void map(LongWritable offset, Line line, Context context)
      throws IOException, InterruptedException {
    int fields = parser.countFields(line);
    if (fields > 1) {
      withSeparator.increment(1);
    }
    shape.set(parser.shapeOf(fields).ordinal());
    context.write(shape, line.text());
  }
}
