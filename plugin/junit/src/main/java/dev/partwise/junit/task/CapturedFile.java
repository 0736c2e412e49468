package dev.partwise.junit.task;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.protocol.wording.Raw;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/**
 * One output file of a task, kept in memory, with the bytes that {@code TextOutputFormat} would
 * write.
 */
final class CapturedFile extends RecordWriter<Object, Object>
    implements org.apache.hadoop.mapred.RecordWriter<Object, Object> {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final RecordWriter<Object, Object> text;
  private volatile boolean closed;

  CapturedFile(String separator) {
    this.text = CapturingFormat.lineWriter(bytes, separator);
  }

  @Override
  public void write(@Nullable Object key, @Nullable Object value) throws IOException {
    if (closed) {
      throw new IOException("A record was written to a MultipleOutputs that is closed already.");
    }
    try {
      text.write(key, value);
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  @Override
  public void close(TaskAttemptContext task) {
    closed = true;
  }

  @Override
  public void close(Reporter reporter) {
    closed = true;
  }

  boolean isClosed() {
    return closed;
  }

  List<String> lines() {
    String[] lines = Raw.text(bytes.toString(ISO_8859_1)).split("\n", -1);
    return List.of(lines).subList(0, lines.length - 1);
  }
}
