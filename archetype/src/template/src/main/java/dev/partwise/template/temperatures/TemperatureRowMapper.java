package dev.partwise.template.temperatures;

import dev.partwise.template.input.Row;
import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes the same records as {@link TemperatureMapper}, for a table with a header. */
public final class TemperatureRowMapper
    extends Mapper<LongWritable, Row, IntWritable, Temperature> {
  @Override
  protected void map(LongWritable offset, Row row, Context context)
      throws IOException, InterruptedException {
    context.write(
        new IntWritable((int) row.count("year")), new Temperature(row.decimal("temperature")));
  }
}
