package dev.partwise.template.temperatures;

import dev.partwise.template.input.Column;
import dev.partwise.template.input.KeyValueLines;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Gets each line from {@code KeyValueTextInputFormat}, already cut into a key and a value. */
public final class TemperatureMapper extends Mapper<Text, Text, IntWritable, Temperature> {
  @Override
  protected void map(Text year, Text temperature, Context context)
      throws IOException, InterruptedException {
    if (KeyValueLines.tidy(year, Column.YEAR, temperature, Column.DECIMAL, context)) {
      context.write(
          new IntWritable(Integer.parseInt(year.toString())),
          new Temperature(Double.parseDouble(temperature.toString())));
    }
  }
}
