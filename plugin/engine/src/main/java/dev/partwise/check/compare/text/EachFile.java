package dev.partwise.check.compare.text;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Applies a task to each file of an output, in parallel if the output is large. */
public final class EachFile {
  /** For an output with fewer bytes than this, starting threads costs more time than it saves. */
  private static final long LARGE_BYTES = 4 << 20;

  private static final int MOST_THREADS = 8;

  /** Reads one file and returns a result. */
  public interface Task<F, R> {
    R read(F file) throws IOException;
  }

  private EachFile() {}

  public static int threadsFor(long bytes) {
    return bytes < LARGE_BYTES
        ? 1
        : Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
  }

  /** Applies the task to each file, and returns the results in the order of the files. */
  public static <F, R> List<R> read(List<F> files, int threads, Task<F, R> task)
      throws IOException {
    if (threads > 1 && files.size() > 1) {
      return sideBySide(files, threads, task);
    }
    List<R> results = new ArrayList<>();
    for (F file : files) {
      results.add(task.read(file));
    }
    return results;
  }

  private static <F, R> List<R> sideBySide(List<F> files, int threads, Task<F, R> task)
      throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<Callable<R>> calls = new ArrayList<>();
      files.forEach(file -> calls.add(() -> task.read(file)));
      List<R> results = new ArrayList<>();
      for (Future<R> result : pool.invokeAll(calls)) {
        results.add(result.get());
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while reading the output");
    } catch (ExecutionException e) {
      // Rethrow errors unchanged, because Checker turns a StackOverflowError from a regular
      // expression into a finding.
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof IOException failure ? failure : new IOException(e);
    } finally {
      pool.shutdownNow();
    }
  }
}
