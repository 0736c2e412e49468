package dev.partwise.template.sites;

import dev.partwise.template.input.Line;
import dev.partwise.template.input.RecordMapper;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;

/** Writes each site as a key, so that Hadoop sorts them and brings duplicates together. */
public final class SiteMapper extends RecordMapper<LongWritable, Line, Site, NullWritable> {
  private final SiteParser parser = new SiteParser();

  @Override
  protected boolean isHeader(Line line) {
    return parser.isHeader(line);
  }

  @Override
  protected void map(LongWritable offset, Line line, Context context)
      throws IOException, InterruptedException {
    context.write(parser.parse(line), NullWritable.get());
  }
}
