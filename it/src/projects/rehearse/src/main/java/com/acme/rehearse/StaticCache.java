package com.acme.rehearse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Sums by region. It keeps a file of the distributed cache in a static map, loaded on first use.
 */
public class StaticCache {
  private static Map<String, String> regions;

  public static void main(String[] args) throws Exception {
    Job job = StoreTotals.job(args);
    job.addCacheFile(new URI(new Path(args[2]).toUri() + "#regions"));
    job.setMapperClass(ByRegion.class);
    StoreTotals.run(job);
  }

  private static synchronized Map<String, String> regions() throws IOException {
    if (regions == null) {
      regions = new HashMap<>();
      try (BufferedReader file = new BufferedReader(new FileReader("regions", UTF_8))) {
        file.lines().map(line -> line.split("\t")).forEach(row -> regions.put(row[0], row[1]));
      }
    }
    return regions;
  }

  static class ByRegion extends Mapper<LongWritable, Text, Text, IntWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      Sale sale = Sale.of(line);
      context.write(new Text(regions().get(sale.store())), new IntWritable(sale.amount()));
    }
  }
}
