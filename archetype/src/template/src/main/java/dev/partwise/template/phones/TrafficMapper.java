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

  private Lines<Request> requests;

  @Override
  protected void setup(Context context) throws IOException {
    requests = new Lines<>(context, new TrafficParser(context.getConfiguration()));
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    Request request = requests.read(offset, line);
    if (request != null) { // not a header, a blank or a rejected line
      if (request.failed()) {
        context.getCounter(Count.FAILED_REQUESTS).increment(1);
      }
      context.write(new Text(request.phone()), request.traffic());
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    requests.close();
  }
}
