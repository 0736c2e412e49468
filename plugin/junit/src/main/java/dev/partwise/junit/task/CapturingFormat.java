package dev.partwise.junit.task;

import java.io.DataOutputStream;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.Progressable;

/**
 * The output format behind a {@code MultipleOutputs}, whose files go to the test's result and not
 * to a disk.
 */
final class CapturingFormat extends TextOutputFormat<Object, Object> {
  /** The same for the {@code mapred} API. */
  static final class OnOldApi implements org.apache.hadoop.mapred.OutputFormat<Object, Object> {
    @Override
    public CapturedFile getRecordWriter(
        FileSystem unused, JobConf conf, String name, Progressable progress) {
      return TaskRun.of(conf).open(name);
    }

    @Override
    public void checkOutputSpecs(FileSystem unused, JobConf conf) {}
  }

  @Override
  public CapturedFile getRecordWriter(TaskAttemptContext task) {
    return TaskRun.of(task.getConfiguration()).open(getUniqueFile(task, getOutputName(task), ""));
  }

  /** Returns Hadoop's own writer of text lines, which only a subclass of its format can reach. */
  static RecordWriter<Object, Object> lineWriter(OutputStream out, String separator) {
    return new LineRecordWriter<>(new DataOutputStream(out), separator);
  }
}
