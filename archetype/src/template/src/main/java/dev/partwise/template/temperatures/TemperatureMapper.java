package dev.partwise.template.temperatures;

import dev.partwise.template.input.Lines;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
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

  private Lines<Reading> readings;
  private Counter belowZero;

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    readings =
        new Lines<>(
            context, new TemperatureParser(conf), conf.get(MaxTemperatureJob.SEPARATOR, "\t"));
    belowZero = context.getCounter(Count.BELOW_ZERO);
  }

  @Override
  protected void map(Text key, Text value, Context context)
      throws IOException, InterruptedException {
    Reading reading = readings.read(key, value);
    if (reading != null) { // not a header, a blank or a rejected line
      if (reading.temperature() < 0) {
        belowZero.increment(1);
      }
      context.write(new IntWritable(reading.year()), new DoubleWritable(reading.temperature()));
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    readings.close();
  }
}
