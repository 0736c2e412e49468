package dev.partwise.template.sites;

import dev.partwise.template.input.Row;
import dev.partwise.template.input.Sites;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Writes keys such as "com www.a.com". Hadoop then sorts each domain's sites, and brings duplicates
 * together.
 */
public final class SiteMapper extends Mapper<LongWritable, Row, Text, NullWritable> {
  @Override
  protected void map(LongWritable offset, Row row, Context context)
      throws IOException, InterruptedException {
    String key = Sites.domainOf(row.text("site")) + " " + row.text("site");
    context.write(new Text(key.getBytes(row.charset())), NullWritable.get());
  }

  /** Returns the domain in a key, such as "com" in "com www.a.com". */
  static Text domainIn(Text key) {
    int length = 0;
    while (key.getBytes()[length] != ' ') {
      length++;
    }
    return new Text(Arrays.copyOf(key.getBytes(), length));
  }
}
