package dev.partwise.template.sites;

import dev.partwise.template.input.Lines;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes each site as a key, so that Hadoop sorts them and brings duplicates together. */
public final class SiteMapper extends Mapper<LongWritable, Text, Site, NullWritable> {
  private Lines<Site> sites;

  @Override
  protected void setup(Context context) throws IOException {
    sites = new Lines<>(context, new SiteParser(context.getConfiguration()));
  }

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    Site site = sites.read(offset, line);
    if (site != null) { // not a header, a blank or a rejected line
      context.write(site, NullWritable.get());
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    sites.close();
  }
}
