package dev.partwise.template.phones;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Sums a phone's traffic. A sum of sums is the same sum, so this is also the combiner. */
public final class TrafficReducer extends Reducer<Text, Traffic, Text, Traffic> {
  @Override
  protected void reduce(Text phone, Iterable<Traffic> parts, Context context)
      throws IOException, InterruptedException {
    Traffic sum = new Traffic();
    try {
      for (Traffic part : parts) {
        sum.add(part);
      }
    } catch (ArithmeticException e) {
      throw new IOException("The traffic of " + phone + " overflows a 64-bit sum", e);
    }
    context.write(phone, sum);
  }
}
