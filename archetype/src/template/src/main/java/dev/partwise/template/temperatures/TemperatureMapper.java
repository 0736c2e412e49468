package dev.partwise.template.temperatures;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.partwise.template.input.Lines;
import java.io.IOException;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Gets each line as a key and a value, cut at the first separator, and writes every reading under
 * its year.
 */
public final class TemperatureMapper extends Mapper<Text, Text, IntWritable, DoubleWritable> {
  enum Count {
    BELOW_ZERO
  }

  private final TemperatureParser parser = new TemperatureParser();
  private String separator;
  private Lines lines;
  private Counter belowZero;

  @Override
  protected void setup(Context context) throws IOException {
    separator = context.getConfiguration().get(MaxTemperatureJob.SEPARATOR, "\t");
    lines = new Lines(context, parser, separator);
    belowZero = context.getCounter(Count.BELOW_ZERO);
  }

  @Override
  protected void map(Text key, Text value, Context context)
      throws IOException, InterruptedException {
    // In a tidy file, the key is the year and the value the temperature. A file with another
    // separator or other columns is cut in the wrong place, so the parser sees both halves.
    Text whole = new Text(key);
    if (value.getLength() > 0) {
      whole.append(separator.getBytes(US_ASCII), 0, 1);
      whole.append(value.getBytes(), 0, value.getLength());
    }
    lines.read(
        whole,
        line -> {
          parser.parse(line);
          if (parser.temperature() < 0) {
            belowZero.increment(1);
          }
          context.write(new IntWritable(parser.year()), new DoubleWritable(parser.temperature()));
        });
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    lines.close();
  }
}
