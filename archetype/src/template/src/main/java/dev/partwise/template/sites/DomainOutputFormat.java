package dev.partwise.template.sites;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Writes {@code com.txt}, {@code net.txt} and so on, instead of one part file for each reducer. */
public final class DomainOutputFormat extends FileOutputFormat<Site, NullWritable> {
  @Override
  public RecordWriter<Site, NullWritable> getRecordWriter(TaskAttemptContext context)
      throws IOException {
    // Each attempt has a work folder, and only that of a successful one reaches the output.
    Path workFolder = getDefaultWorkFile(context, "").getParent();
    CompressionCodec codec = null;
    if (getCompressOutput(context)) {
      codec =
          ReflectionUtils.newInstance(
              getOutputCompressorClass(context, GzipCodec.class), context.getConfiguration());
    }
    return new DomainWriter(
        workFolder.getFileSystem(context.getConfiguration()),
        workFolder,
        codec,
        context.getCounter(DomainWriter.Count.DOMAINS));
  }
}
