package dev.partwise.template.sites;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Writes each value to the file that its key names, such as {@code com.txt}. */
public final class DomainOutputFormat extends FileOutputFormat<Text, Text> {
  @Override
  public RecordWriter<Text, Text> getRecordWriter(TaskAttemptContext context) throws IOException {
    // Each attempt has a work folder, and Hadoop only keeps it if the attempt succeeds.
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
