package dev.partwise.template.temperatures;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.RecordMapper;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;

/** Writes a temperature only if it may be its year's highest, which leaves little to sort. */
public final class TemperatureMapper extends RecordMapper<Text, Text, IntWritable, IntWritable> {
  enum Count {
    BELOW_ZERO
  }

  /** Bounds the memory, should the first field be something more varied than a year. */
  private static final int MAX_YEARS = 10_000;

  private final Map<IntWritable, Integer> highest = new HashMap<>();
  private final IntWritable year = new IntWritable();
  private final IntWritable temperature = new IntWritable();
  private TemperatureParser parser;
  private Counter belowZero;

  @Override
  protected void setup(Context context) {
    parser = new TemperatureParser(TidyKeyValueInputFormat.separator(context.getConfiguration()));
    belowZero = context.getCounter(Count.BELOW_ZERO);
  }

  @Override
  protected Line lineOf(Text value) {
    return ((TidyKeyValueInputFormat.Value) value).line;
  }

  @Override
  protected boolean isHeader(Line line) throws IOException {
    return parser.isHeader(line);
  }

  @Override
  protected void map(Text key, Text value, Context context)
      throws IOException, InterruptedException {
    year.set(parser.year(lineOf(value), key));
    temperature.set(parser.temperature(lineOf(value), value));
    if (temperature.get() < 0) {
      belowZero.increment(1);
    }
    Integer soFar = highest.get(year);
    if (soFar == null || temperature.get() > soFar) {
      context.write(year, temperature);
      if (highest.size() == MAX_YEARS) {
        highest.clear();
      }
      highest.put(new IntWritable(year.get()), temperature.get());
    }
  }
}
