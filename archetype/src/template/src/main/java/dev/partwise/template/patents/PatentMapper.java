package dev.partwise.template.patents;

import dev.partwise.template.input.Row;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;

/** Writes each row, unchanged, into the folder of its country. */
public final class PatentMapper extends Mapper<LongWritable, Row, Text, NullWritable> {
  enum Count {
    WITHOUT_COUNTRY
  }

  private MultipleOutputs<Text, NullWritable> outputs;

  @Override
  protected void setup(Context context) {
    outputs = new MultipleOutputs<>(context);
  }

  @Override
  protected void map(LongWritable offset, Row row, Context context)
      throws IOException, InterruptedException {
    // Column.COUNTRY only allows two letters, so a value such as "../x" cannot become a path.
    String folder = row.text("country");
    if (folder.isEmpty()) {
      folder = "unknown";
      context.getCounter(Count.WITHOUT_COUNTRY).increment(1);
    }
    // A relative path stays in the attempt's work folder, so a failed attempt leaves nothing.
    outputs.write(row.line(), NullWritable.get(), folder + "/part");
  }

  /** Closes the outputs. Otherwise the job would succeed with empty or truncated files. */
  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    outputs.close();
  }
}
