package dev.partwise.template.sites;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Writes each site once under its domain, however often the input has it. */
public final class SiteReducer extends Reducer<Text, NullWritable, Text, Text> {
  @Override
  protected void reduce(Text key, Iterable<NullWritable> occurrences, Context context)
      throws IOException, InterruptedException {
    Text domain = SiteMapper.domainIn(key);
    byte[] site = Arrays.copyOfRange(key.getBytes(), domain.getLength() + 1, key.getLength());
    context.write(domain, new Text(site));
  }
}
