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
 * The output format that {@code MultipleOutputs} uses in a unit test. It keeps the files in memory
 * for the test's result, instead of writing them to disk.
 */
final class CapturingFormat extends TextOutputFormat<Object, Object> {
  /** The equivalent of {@link CapturingFormat} for the {@code mapred} API. */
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

  /**
   * Returns Hadoop's own {@code LineRecordWriter}, which is accessible only to subclasses of {@code
   * TextOutputFormat}.
   */
  static RecordWriter<Object, Object> lineWriter(OutputStream out, String separator) {
    return new LineRecordWriter<>(new DataOutputStream(out), separator);
  }
}
