package dev.partwise.template.temperatures;

import dev.partwise.template.driver.BadOptionException;
import dev.partwise.template.input.Fields;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.LineInputFormat;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;

/**
 * A {@link KeyValueTextInputFormat}: the key is what stands before the separator, and the value is
 * the rest of the line.
 *
 * <p>Hadoop's own reader knows no quotes, padding or second separator, and cannot say where a bad
 * line is, so this one takes its lines from {@link LineInputFormat}.
 */
public final class TidyKeyValueInputFormat extends KeyValueTextInputFormat {
  /** Hadoop 2 misspells its constant for this name, and Hadoop 3 deprecates the misspelling. */
  private static final String SEPARATOR =
      "mapreduce.input.keyvaluelinerecordreader.key.value.separator";

  private final LineInputFormat lines = new LineInputFormat();

  /** A value that knows its line. */
  static final class Value extends Text {
    Line line;
  }

  /** Chooses the separator, unless the user has. A choice that cannot work is refused now. */
  static void setSeparatorIfUnset(Job job, char separator) {
    job.getConfiguration().setIfUnset(SEPARATOR, String.valueOf(separator));
    separator(job.getConfiguration());
  }

  static char separator(Configuration conf) {
    String separator = conf.get(SEPARATOR, "\t").replace("\\t", "\t");
    if (!separator.matches("[\\p{Punct} \t&&[^\"+-]]")) {
      throw new BadOptionException(
          SEPARATOR, separator, "one ASCII character that is no part of a number, such as |");
    }
    return separator.charAt(0);
  }

  @Override
  protected boolean isSplitable(JobContext context, Path file) {
    return lines.isSplitable(context, file);
  }

  @Override
  public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
    return new PairReader(
        lines.createRecordReader(split, context), separator(context.getConfiguration()));
  }

  private static final class PairReader extends RecordReader<Text, Text> {
    private final RecordReader<LongWritable, Line> lines;
    private final Fields fields;
    private final Text key = new Text();
    private final Value value = new Value();

    PairReader(RecordReader<LongWritable, Line> lines, char separator) {
      this.lines = lines;
      this.fields = new Fields(separator);
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context)
        throws IOException, InterruptedException {
      lines.initialize(split, context);
    }

    @Override
    public boolean nextKeyValue() throws IOException, InterruptedException {
      if (!lines.nextKeyValue()) {
        return false;
      }
      value.line = lines.getCurrentValue();
      fields.of(value.line).get(0).copyTo(key, 0);
      boolean thirdField = fields.has(2) && fields.count() > 2;
      (thirdField ? fields.from(1) : fields.get(1)).copyTo(value, 0);
      return true;
    }

    @Override
    public Text getCurrentKey() {
      return key;
    }

    @Override
    public Text getCurrentValue() {
      return value;
    }

    @Override
    public float getProgress() throws IOException, InterruptedException {
      return lines.getProgress();
    }

    @Override
    public void close() throws IOException {
      lines.close();
    }
  }
}
