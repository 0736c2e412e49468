package dev.partwise.template.sites;

import dev.partwise.template.input.Lines;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes each site as a key, so that Hadoop sorts them and brings duplicates together. */
public final class SiteMapper extends Mapper<LongWritable, Text, Site, NullWritable> {
  private final SiteParser parser = new SiteParser();
  private Lines lines;

  @Override
  protected void setup(Context context) throws IOException {
    lines = new Lines(context, parser);
  }

  @Override
  protected void map(LongWritable offset, Text text, Context context)
      throws IOException, InterruptedException {
    lines.read(offset, text, line -> context.write(parser.parse(line), NullWritable.get()));
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    lines.close();
  }
}
