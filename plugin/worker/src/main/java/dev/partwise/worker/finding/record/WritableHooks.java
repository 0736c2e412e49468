package dev.partwise.worker.finding.record;

import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.log.FailedCallbacks;
import dev.partwise.worker.finding.probe.JobSamples;
import dev.partwise.worker.output.DisplayText;
import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/**
 * Samples the user's Writables while Hadoop serializes them. Each record's {@code write} is still
 * called only once.
 */
@Hooks(Layer.OBSERVER)
public final class WritableHooks {
  private static final String SERIALIZATION = "io.serializer.WritableSerialization";

  private static final ClassValue<Boolean> IS_USERS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return !type.getName().startsWith("org.apache.hadoop.");
        }
      };

  private WritableHooks() {}

  static boolean isUsers(Class<?> type) {
    return IS_USERS.get(type);
  }

  @Redirect(in = SERIALIZATION + "$WritableSerializer")
  public static void write(Writable record, DataOutput out) throws IOException {
    Class<?> type = record.getClass();
    // Test for Hadoop's common Writables first. Most records have one of these classes, and
    // comparing classes is much faster than a ClassValue look-up.
    boolean usual =
        type == Text.class
            || type == IntWritable.class
            || type == LongWritable.class
            || type == NullWritable.class;
    TaskSampler task = !usual && isUsers(type) ? TaskSampler.current() : null;
    if (task == null) {
      record.write(out);
      return;
    }
    try {
      boolean sampled = task.samples(type);
      if (sampled || task.combiner().awaits(record)) {
        writeAndKeep(record, (OutputStream) out, task, sampled);
      } else {
        record.write(out);
      }
    } catch (RuntimeException e) {
      FailedCallbacks.failed(
          e, record.getClass().getName(), "write", "this=" + DisplayText.show(record));
      throw e;
    }
  }

  @Before(in = SERIALIZATION)
  public static void getDeserializer(Object serialization, Class<?> type) {
    RecordChecks run = RecordChecks.current();
    if (run != null) {
      run.deserializes(type);
    }
  }

  private static void writeAndKeep(
      Writable record, OutputStream out, TaskSampler task, boolean sampled) throws IOException {
    Copying copy = new Copying(out);
    record.write(new DataOutputStream(copy));
    if (copy.kept.size() > JobSamples.LONGEST_RECORD) {
      return;
    }
    if (task.combiner().awaits(record)) {
      task.combiner().wrote(copy.kept.toByteArray());
    }
    if (sampled) {
      // Sample the record's fields only after its write method has run, because write may
      // update them before it serializes them.
      task.job().add(record, copy.kept.toByteArray());
    }
  }

  /** Forwards bytes to another stream and keeps a copy, up to a size limit. */
  private static final class Copying extends FilterOutputStream {
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

    Copying(OutputStream out) {
      super(out);
    }

    @Override
    public void write(int value) throws IOException {
      out.write(value);
      kept.write(new byte[] {(byte) value}, 0, room(1));
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
      kept.write(bytes, offset, room(length));
    }

    private int room(int wanted) {
      return Math.min(wanted, JobSamples.LONGEST_RECORD + 1 - kept.size());
    }
  }
}
