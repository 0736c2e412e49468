package dev.partwise.template.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.template.driver.Options;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/**
 * Reads tables of text, such as CSV files and logs, and gives the mapper a {@link Row} for each
 * record. The key is the line's offset in its file.
 *
 * <p>It works out each file's separator and header, and skips titles and blank rows. A line whose
 * declared columns cannot be read fails the job, unless {@code input.rejects} is {@code keep}.
 */
public final class TableInputFormat extends FileInputFormat<LongWritable, Row> {
  public static final String SEPARATOR = "input.separator";
  static final String MOST_FIELDS = "table.fields.max";

  /**
   * Declares a column that the job needs.
   *
   * @param name its name in a header, in any letter case and with any punctuation
   * @param position where it is in a file without a header: 1 is the first field, -1 is the last,
   *     and 0 is the only field that is not a number
   */
  public static DeclaredColumn addColumn(Job job, String name, int position, Column kind) {
    return DeclaredColumn.add(job.getConfiguration(), name, position, kind);
  }

  /**
   * Limits the fields per row in a file without a header, to catch a decimal comma as in "17,5".
   */
  public static void setMostFields(Job job, int fields) {
    job.getConfiguration().setInt(MOST_FIELDS, fields);
  }

  /**
   * Returns the separator if the input is simple enough for Hadoop's built-in formats: all files
   * use that separator, none has a header, and no option requires this class.
   */
  public static Optional<String> plainSeparator(Job job) throws IOException {
    Configuration conf = job.getConfiguration();
    if (keepsRejects(conf)
        || delimiter(conf) != null
        || !Lines.charset(conf).equals(UTF_8)
        || DeclaredColumn.allIn(conf).stream().anyMatch(column -> column.choice != null)) {
      return Optional.empty();
    }
    Set<String> separators = new HashSet<>();
    for (FileStatus status : new TableInputFormat().listStatus(job)) {
      TableFile file = new TableFile(status.getPath(), conf);
      separators.add(String.valueOf(file.separator));
      if (file.recordsStart > 0 || file.separator == Cells.NO_SEPARATOR || separators.size() > 1) {
        return Optional.empty();
      }
    }
    return separators.stream().findFirst();
  }

  @Override
  public RecordReader<LongWritable, Row> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new TableReader();
  }

  /** Checks the options in the driver, so that a bad option fails once, not in every task. */
  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    Configuration conf = job.getConfiguration();
    if (DeclaredColumn.allIn(conf).isEmpty()) {
      throw new IOException("The job declares no column. Call TableInputFormat.addColumn.");
    }
    keepsRejects(conf);
    separator(conf);
    Lines.charset(conf);
    return super.getSplits(job);
  }

  /** Never splits a compressed file, because a task could not tell the offsets of its lines. */
  @Override
  protected boolean isSplitable(JobContext job, Path file) {
    return new CompressionCodecFactory(job.getConfiguration()).getCodec(file) == null;
  }

  static boolean keepsRejects(Configuration conf) {
    String value = conf.getTrimmed("input.rejects", "fail");
    if (!value.matches("(?i)fail|keep")) {
      throw Options.invalid("input.rejects", value, "fail or keep");
    }
    return value.equalsIgnoreCase("keep");
  }

  /** Returns the separator that the user configured, or "" if there is none. */
  static String separator(Configuration conf) {
    String separator = conf.get(SEPARATOR, "").replace("\\t", "\t");
    if (!separator.matches("[\\p{ASCII}&&[^\\w\"+.-]]?")) {
      throw Options.invalid(
          SEPARATOR, separator, "one ASCII character that is not part of a number, such as |");
    }
    return separator;
  }

  /** Returns the configured record delimiter, or null if records end at line breaks. */
  static byte[] delimiter(Configuration conf) {
    String delimiter = conf.get("textinputformat.record.delimiter");
    return delimiter == null ? null : delimiter.getBytes(UTF_8);
  }
}
