package dev.partwise.template.input;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Like {@code TextInputFormat}, but its lines know where they are, and have a limit. */
public final class LineInputFormat extends FileInputFormat<LongWritable, Line> {
  @Override
  public RecordReader<LongWritable, Line> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new SplitLines();
  }

  /** A compressed file is read whole: in the middle of one, a line's offset is not known. */
  @Override
  public boolean isSplitable(JobContext context, Path file) {
    return new CompressionCodecFactory(context.getConfiguration()).getCodec(file) == null;
  }
}
