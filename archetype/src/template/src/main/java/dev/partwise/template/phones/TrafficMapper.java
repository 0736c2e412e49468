package dev.partwise.template.phones;

import dev.partwise.template.input.Lines;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes the traffic of each request under its phone. */
public final class TrafficMapper extends Mapper<LongWritable, Text, Text, Traffic> {
  enum Count {
    FAILED_REQUESTS
  }

  private final TrafficParser parser = new TrafficParser();
  private Lines lines;

  @Override
  protected void setup(Context context) throws IOException {
    lines = new Lines(context, parser);
  }

  @Override
  protected void map(LongWritable offset, Text text, Context context)
      throws IOException, InterruptedException {
    lines.read(
        offset,
        text,
        line -> {
          parser.parse(line);
          if (parser.requestFailed()) {
            context.getCounter(Count.FAILED_REQUESTS).increment(1);
          }
          context.write(new Text(parser.phone()), parser.traffic());
        });
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    lines.close();
  }
}
