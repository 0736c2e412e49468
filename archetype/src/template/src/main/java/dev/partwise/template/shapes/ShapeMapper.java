package dev.partwise.template.shapes;

import dev.partwise.template.driver.Options;
import dev.partwise.template.input.LineCount;
import dev.partwise.template.input.Lines;
import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes each line with its Shape as the key. Empty fields count, and quotes are ignored. */
public final class ShapeMapper extends Mapper<LongWritable, Text, IntWritable, Text> {
  enum Count {
    LINES_WITH_SEPARATOR
  }

  private int rightFields;
  private String separator;
  private Charset charset;

  static int rightFields(Configuration conf) {
    return Options.positive(conf, "shapes.fields", 3);
  }

  @Override
  protected void setup(Context context) {
    Configuration conf = context.getConfiguration();
    rightFields = rightFields(conf);
    separator = conf.get("shapes.separator", "\t").replace("\\t", "\t");
    if (separator.isEmpty()) {
      throw Options.invalid("shapes.separator", "", "one character or more");
    }
    charset = Lines.charset(conf);
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    String text = Lines.decode(line, charset, context.getInputSplit());
    int fields = 1;
    for (int at = text.indexOf(separator);
        at >= 0;
        at = text.indexOf(separator, at + separator.length())) {
      fields++;
    }
    if (fields == 1 && text.trim().isEmpty()) {
      context.getCounter(LineCount.BLANK_LINES).increment(1);
      return;
    }
    context.getCounter(LineCount.RECORDS).increment(1);
    context.getCounter(Count.LINES_WITH_SEPARATOR).increment(fields > 1 ? 1 : 0);
    context.write(new IntWritable(Shape.of(fields, rightFields).ordinal()), line);
  }
}
