package dev.partwise.worker.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.hadoop.io.serializer.Serializer;

/**
 * Hooks that capture the bytes that only a trace needs: a mapper's serialized keys, and the lines
 * of text output.
 */
@Hooks(Layer.TRACE)
public final class TraceHooks {
  private static final String BUFFER = "mapred.MapTask$MapOutputBuffer";
  private static final String NEW_LINES = "mapreduce.lib.output.TextOutputFormat$LineRecordWriter";
  private static final String OLD_LINES = "mapred.TextOutputFormat$LineRecordWriter";

  private TraceHooks() {}

  @Before(in = BUFFER)
  public static void collect(Object buffer, Object key, Object value, int partition) {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work().key = 0;
      task.work().serialized = 0;
    }
  }

  /**
   * Notes when a key is being serialized. A key is identified by its bytes, because only the bytes
   * reach the reducer.
   */
  @Redirect(in = BUFFER)
  public static void serialize(Serializer<Object> serializer, Object record) throws IOException {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work().serializesKey = task.work().serialized++ == 0;
    }
    serializer.serialize(record);
    if (task != null) {
      task.work().serializesKey = false;
    }
  }

  @Before(in = BUFFER + "$Buffer", method = "write")
  public static void buffer(Object buffer, byte[] bytes, int offset, int length) {
    TaskTrace task = TaskTrace.current();
    if (task != null && task.work().serializesKey) {
      task.work().key = Ids.of(task.work().key, bytes, offset, offset + length);
    }
  }

  @After(
      in = {NEW_LINES, OLD_LINES},
      method = "<init>")
  public static void created(Object writer, DataOutputStream out, String separator) {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.files().claim(writer);
    }
  }

  @Redirect(in = {NEW_LINES, OLD_LINES})
  public static void write(DataOutputStream out, byte[] bytes) throws IOException {
    write(out, bytes, 0, bytes.length);
  }

  @Redirect(in = {NEW_LINES, OLD_LINES})
  public static void write(DataOutputStream out, byte[] bytes, int offset, int length)
      throws IOException {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work().line.write(bytes, offset, length);
    }
    out.write(bytes, offset, length);
  }

  @After(
      in = {NEW_LINES, OLD_LINES},
      method = "write")
  public static void wroteLine(Object writer, Object key, Object value) {
    TaskTrace task = TaskTrace.current();
    if (task != null) {
      task.work()
          .line
          .toString(UTF_8)
          .lines()
          .forEach(line -> task.noteOutput(task.files().of(writer, false), line));
      task.work().line.reset();
      task.work().wroteLine = true;
    }
  }
}
