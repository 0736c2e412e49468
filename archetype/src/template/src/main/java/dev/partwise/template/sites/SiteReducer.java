package dev.partwise.template.sites;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes each site once, however often it came. */
public final class SiteReducer extends Reducer<Site, NullWritable, Site, NullWritable> {
  @Override
  protected void reduce(Site site, Iterable<NullWritable> occurrences, Context context)
      throws IOException, InterruptedException {
    context.write(site, NullWritable.get());
  }
}
