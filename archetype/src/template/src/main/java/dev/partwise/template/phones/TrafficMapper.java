package dev.partwise.template.phones;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.RecordMapper;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Writes each phone's traffic. Sums that it can keep in memory spare Hadoop much sorting. */
public final class TrafficMapper extends RecordMapper<LongWritable, Line, Text, Traffic> {
  enum Count {
    FAILED_REQUESTS
  }

  /** About 13 MB. The records of any further phones are left to the combiner. */
  private static final int MAX_SUMS = 100_000;

  private final TrafficParser parser = new TrafficParser();
  private final Map<Text, Traffic> sums = new HashMap<>();

  @Override
  protected boolean isHeader(Line line) {
    return parser.isHeader(line);
  }

  @Override
  protected void map(LongWritable offset, Line line, Context context)
      throws IOException, InterruptedException {
    parser.parse(line);
    if (parser.requestFailed()) {
      context.getCounter(Count.FAILED_REQUESTS).increment(1);
    }
    Traffic sum = sums.get(parser.phone());
    if (sum == null && sums.size() < MAX_SUMS) {
      sum = new Traffic();
      sums.put(new Text(parser.phone()), sum);
    }
    if (sum == null) {
      context.write(parser.phone(), parser.traffic());
    } else {
      sum.add(parser.traffic(), parser.phone());
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    for (Map.Entry<Text, Traffic> sum : sums.entrySet()) {
      context.write(sum.getKey(), sum.getValue());
    }
  }
}
