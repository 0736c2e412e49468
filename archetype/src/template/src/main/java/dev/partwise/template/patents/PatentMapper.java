package dev.partwise.template.patents;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.RecordMapper;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;

/** Writes each row, unchanged, into the folder of its country. */
public final class PatentMapper extends RecordMapper<LongWritable, Line, Text, NullWritable> {
  enum Count {
    WITHOUT_COUNTRY
  }

  private PatentParser parser;
  private CountryFiles files;

  @Override
  protected void setup(Context context) {
    parser = new PatentParser(context.getConfiguration());
    files = new CountryFiles(context);
  }

  @Override
  protected boolean isHeader(Line line) {
    return parser.isHeader(line);
  }

  @Override
  protected void map(LongWritable offset, Line line, Context context)
      throws IOException, InterruptedException {
    String country = parser.country(line);
    if (country.equals(PatentParser.UNKNOWN)) {
      context.getCounter(Count.WITHOUT_COUNTRY).increment(1);
    }
    files.write(country, line.text());
  }

  /** Without this, the files would be empty or cut short, and the job would still succeed. */
  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    files.close();
  }
}
