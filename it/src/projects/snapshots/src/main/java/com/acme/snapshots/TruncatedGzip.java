package com.acme.snapshots;

import com.acme.WordCount;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class TruncatedGzip {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    FileOutputFormat.setOutputCompressorClass(job, GzipCodec.class);
    job.waitForCompletion(true);

    Path part = Path.of(args[1], "part-r-00000.gz");
    Files.write(part, Arrays.copyOf(Files.readAllBytes(part), 25));
    Files.deleteIfExists(part.resolveSibling(".part-r-00000.gz.crc"));
  }
}
