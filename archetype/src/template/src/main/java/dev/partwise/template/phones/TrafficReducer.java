package dev.partwise.template.phones;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Sums a phone's traffic. A sum of sums is the same sum, so this is the combiner too. */
public final class TrafficReducer extends Reducer<Text, Traffic, Text, Traffic> {
  private final Traffic sum = new Traffic();

  @Override
  protected void reduce(Text phone, Iterable<Traffic> parts, Context context)
      throws IOException, InterruptedException {
    sum.set(0, 0);
    for (Traffic part : parts) {
      sum.add(part, phone);
    }
    context.write(phone, sum);
  }
}
