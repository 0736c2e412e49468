package dev.partwise.template.patents;

import dev.partwise.template.input.Lines;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;

/** Writes each row, unchanged, into the folder of its country. */
public final class PatentMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
  enum Count {
    WITHOUT_COUNTRY
  }

  private Lines<Patent> patents;
  private MultipleOutputs<Text, NullWritable> outputs;

  @Override
  protected void setup(Context context) throws IOException {
    patents = new Lines<>(context, new PatentParser(context.getConfiguration()));
    outputs = new MultipleOutputs<>(context);
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    Patent patent = patents.read(offset, line);
    if (patent != null) { // not a header, a blank or a rejected line
      if (patent.country().equals(PatentParser.UNKNOWN)) {
        context.getCounter(Count.WITHOUT_COUNTRY).increment(1);
      }
      // A relative path stays in the attempt's work folder, so a failed attempt leaves nothing.
      outputs.write(line, NullWritable.get(), patent.country() + "/part");
    }
  }

  /** Without this, the files would be empty or cut short, and the job would still succeed. */
  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    outputs.close();
    patents.close();
  }
}
