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

  private PatentParser parser;
  private Lines lines;
  private MultipleOutputs<Text, NullWritable> outputs;

  @Override
  protected void setup(Context context) throws IOException {
    parser = new PatentParser(context.getConfiguration());
    lines = new Lines(context, parser);
    outputs = new MultipleOutputs<>(context);
  }

  @Override
  protected void map(LongWritable offset, Text text, Context context)
      throws IOException, InterruptedException {
    lines.read(
        offset,
        text,
        line -> {
          String country = parser.country(line);
          if (country.equals(PatentParser.UNKNOWN)) {
            context.getCounter(Count.WITHOUT_COUNTRY).increment(1);
          }
          // A relative path stays in the attempt's work folder, so a failed attempt leaves nothing.
          outputs.write(line.bytes(), NullWritable.get(), country + "/part");
        });
  }

  /** Without this, the files would be empty or cut short, and the job would still succeed. */
  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    outputs.close();
    lines.close();
  }
}
