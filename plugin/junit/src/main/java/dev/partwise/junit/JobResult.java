package dev.partwise.junit;

import dev.partwise.junit.workers.TestedRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/**
 * The output files and the counters of a job. Compressed files, SequenceFiles, Avro, Parquet and
 * ORC are read as lines. If the driver submits several jobs, a counter is the sum over all of them.
 */
public final class JobResult extends RunResult<JobResult> {
  private final TestedRun run;

  JobResult(TestedRun run) {
    this.run = run;
  }

  /**
   * Asserts that the output matches the {@code expected/} folder of the job's {@linkplain
   * JobTester#sample sample}, as {@code mvn verify} does.
   */
  public JobResult assertExpected() {
    try {
      run.requireExpected();
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public List<String> lines() {
    return files().stream().flatMap(file -> linesOf(file).stream()).toList();
  }

  @Override
  public List<String> files() {
    return List.copyOf(run.files());
  }

  @Override
  List<String> linesOf(String file) {
    try {
      return run.lines(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  Map<List<String>, Long> counters() {
    return run.counters();
  }
}
