package dev.partwise.worker.finding.job;

import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.hook.RunContext;
import java.io.DataOutputStream;
import java.io.OutputStream;
import java.lang.invoke.MethodHandle;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** Observes which files are written, moved and deleted through Hadoop's local file system. */
@Hooks(Layer.OBSERVER)
public final class FileHooks {

  private static final String RAW = "fs.RawLocalFileSystem";

  private FileHooks() {}

  @Around(in = RAW)
  public static OutputStream createOutputStreamWithMode(
      MethodHandle stock, RawLocalFileSystem raw, Path path, boolean append, FsPermission mode)
      throws Throwable {
    OutputStream out = (OutputStream) stock.invokeExact(raw, path, append, mode);
    ObservedStream watched =
        new ObservedStream(out, raw.pathToFile(path).toPath(), RunContext.current().observations());
    TaskObserver task = TaskObserver.current();
    if (task != null) {
      task.opened(watched, append);
    }
    return watched;
  }

  @After(
      in = {
        "mapreduce.lib.output.TextOutputFormat$LineRecordWriter",
        "mapred.TextOutputFormat$LineRecordWriter"
      },
      method = "<init>")
  public static void madeTextWriter(Object writer, DataOutputStream out, String separator) {
    TaskObserver task = TaskObserver.current();
    if (task != null) {
      task.writesText();
    }
  }

  @Around(in = RAW)
  public static boolean rename(MethodHandle stock, RawLocalFileSystem raw, Path from, Path to)
      throws Throwable {
    boolean renamed = (boolean) stock.invokeExact(raw, from, to);
    if (renamed) {
      JobObserver committing = JobObserver.current();
      for (JobObserver job : committing == null ? LocalJobs.current().all() : List.of(committing)) {
        job.files().moved(raw.pathToFile(from).toPath(), raw.pathToFile(to).toPath());
      }
    }
    return renamed;
  }

  @Around(in = RAW)
  public static boolean delete(
      MethodHandle stock, RawLocalFileSystem raw, Path path, boolean recursive) throws Throwable {
    TaskObserver task = TaskObserver.current();
    if (task != null) {
      task.deleted(raw.pathToFile(path).toPath());
    }
    return (boolean) stock.invokeExact(raw, path, recursive);
  }
}
