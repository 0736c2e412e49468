package dev.partwise.template.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;

/** Counters for the kinds of input line. Each line increments exactly one counter. */
public enum LineCount {
  RECORDS,
  BLANK_LINES,
  HEADER_LINES,
  REJECTED_LINES;

  /**
   * Prints how many input lines were skipped. Returns false if the input has headers or rejected
   * lines, but not a single record.
   */
  public static boolean report(Job job) throws IOException {
    Counters counters = job.getCounters();
    long records = counters.findCounter(RECORDS).getValue();
    long blank = counters.findCounter(BLANK_LINES).getValue();
    long headers = counters.findCounter(HEADER_LINES).getValue();
    long rejected = counters.findCounter(REJECTED_LINES).getValue();
    if (blank + headers + rejected > 0) {
      System.out.printf(
          "Input lines: %s read, %s blank, %s header, %s rejected%s.%n",
          records, blank, headers, rejected, rejected > 0 ? " (see _rejected/ in the output)" : "");
    }
    if (records == 0 && headers + rejected > 0) {
      System.err.println("The input has lines, but no record. Is it the right file for this job?");
      return false;
    }
    return true;
  }
}
