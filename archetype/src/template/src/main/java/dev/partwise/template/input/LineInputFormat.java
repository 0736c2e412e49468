package dev.partwise.template.input;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** {@code TextInputFormat}, with some care for compressed files. */
public final class LineInputFormat extends TextInputFormat {
  /** Hadoop's own errors do not name the archive that is damaged. */
  @Override
  public RecordReader<LongWritable, Text> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new LineRecordReader(Input.delimiter(context.getConfiguration())) {
      @Override
      public void initialize(InputSplit own, TaskAttemptContext task) throws IOException {
        try {
          super.initialize(own, task);
        } catch (IOException e) {
          throw FileTop.cannotRead(((FileSplit) split).getPath(), e);
        }
      }

      @Override
      public boolean nextKeyValue() throws IOException {
        try {
          return super.nextKeyValue();
        } catch (IOException e) {
          throw FileTop.cannotRead(((FileSplit) split).getPath(), e);
        }
      }
    };
  }

  /** A codec would take an empty file for one that is cut short. */
  @Override
  protected List<FileStatus> listStatus(JobContext context) throws IOException {
    List<FileStatus> files = super.listStatus(context);
    files.removeIf(file -> file.getLen() == 0 && !isSplitable(context, file.getPath()));
    return files;
  }

  /** A compressed file is read whole: in the middle of one, a line's offset is not known. */
  @Override
  public boolean isSplitable(JobContext context, Path file) {
    return new CompressionCodecFactory(context.getConfiguration()).getCodec(file) == null;
  }
}
