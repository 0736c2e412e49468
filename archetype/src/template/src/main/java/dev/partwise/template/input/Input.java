package dev.partwise.template.input;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.template.driver.BadOptionException;
import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** The driver's side of reading input: setting it up, and telling what became of its lines. */
public final class Input {
  public static final String DELIMITER = "textinputformat.record.delimiter";

  static final String CHARSET = "input.charset";
  static final String REJECTS = "input.rejects";
  static final String REJECTS_FOLDER = "_rejected";
  static final String REJECTS_OUTPUT = "rejected";

  private Input() {}

  /** Adds a file, a glob, or a folder with its subfolders, and checks the input's options. */
  public static void addPath(Job job, Path path) throws IOException {
    charset(job.getConfiguration());
    boolean firstPath = FileInputFormat.getInputPaths(job).length == 0;
    if (keepsRejects(job.getConfiguration()) && firstPath) {
      // A named output has a format of its own, so it works beside any that the job has.
      MultipleOutputs.addNamedOutput(
          job, REJECTS_OUTPUT, TextOutputFormat.class, Text.class, Text.class);
    }
    FileInputFormat.addInputPath(job, path);
    FileInputFormat.setInputDirRecursive(job, true);
  }

  /** Prints how many lines were not records, and returns false if that was all of them. */
  public static boolean report(Job job) throws IOException {
    Counters counters = job.getCounters();
    long records = counters.findCounter(LineCount.RECORDS).getValue();
    long blank = counters.findCounter(LineCount.BLANK_LINES).getValue();
    long headers = counters.findCounter(LineCount.HEADER_LINES).getValue();
    long rejected = counters.findCounter(LineCount.REJECTED_LINES).getValue();
    if (blank + headers + rejected > 0) {
      String where = rejected > 0 ? " (see " + REJECTS_FOLDER + "/ in the output)" : "";
      System.out.printf(
          "Input lines: %s read, %s blank, %s header, %s rejected%s.%n",
          records, blank, headers, rejected, where);
    }
    if (records == 0 && headers + rejected > 0) {
      System.err.println("The input has lines, but no record. Is it the right file for this job?");
      return false;
    }
    return true;
  }

  /** Returns null for the usual line ends. */
  static byte[] delimiter(Configuration conf) {
    return conf.get(DELIMITER) == null ? null : conf.get(DELIMITER).getBytes(UTF_8);
  }

  static boolean keepsRejects(Configuration conf) {
    String value = conf.getTrimmed(REJECTS, "fail");
    if (!value.matches("(?i)fail|keep")) {
      throw new BadOptionException(REJECTS, value, "fail or keep");
    }
    return value.equalsIgnoreCase("keep");
  }

  /** Returns the input's charset. Lines are cut as bytes, so it must agree with ASCII. */
  public static Charset charset(Configuration conf) {
    String name = conf.getTrimmed(CHARSET, "UTF-8");
    String needed = "a charset that extends ASCII, such as UTF-8, GBK or windows-1252";
    Charset charset;
    try {
      charset = Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new BadOptionException(CHARSET, name, needed);
    }
    if (!new String("a,1\n".getBytes(US_ASCII), charset).equals("a,1\n")) {
      throw new BadOptionException(CHARSET, name, needed);
    }
    return charset;
  }
}
