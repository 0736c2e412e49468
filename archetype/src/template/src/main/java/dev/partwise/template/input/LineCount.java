package dev.partwise.template.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;

/** Every line of the input is counted as exactly one of these. */
public enum LineCount {
  RECORDS,
  BLANK_LINES,
  HEADER_LINES,
  REJECTED_LINES;

  /** Prints how many lines were not records, and returns false if there were only such lines. */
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
