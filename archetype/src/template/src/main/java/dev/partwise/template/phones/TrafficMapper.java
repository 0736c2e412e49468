package dev.partwise.template.phones;

import dev.partwise.template.input.Row;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes the phone number of each request as the key, and its traffic as the value. */
public final class TrafficMapper extends Mapper<LongWritable, Row, Text, Traffic> {
  enum Count {
    FAILED_REQUESTS
  }

  @Override
  protected void map(LongWritable offset, Row row, Context context)
      throws IOException, InterruptedException {
    if (row.has("status") && row.count("status") >= 400) {
      context.getCounter(Count.FAILED_REQUESTS).increment(1);
    }
    // Remove China's country code, so that a phone has the same key with and without it.
    String phone = row.text("phone");
    phone = phone.startsWith("+86") ? phone.substring(3) : phone;
    context.write(new Text(phone), new Traffic(row.count("up"), row.count("down")));
  }
}
