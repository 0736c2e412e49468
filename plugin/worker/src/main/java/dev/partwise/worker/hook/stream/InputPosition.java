package dev.partwise.worker.hook.stream;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.worker.sandbox.standin.StandIns;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.jspecify.annotations.Nullable;

/**
 * Tracks a map task's position in its input. It only counts records; the line number in the file is
 * computed on demand.
 */
public final class InputPosition {
  private static final Pattern FILE_SPLIT = Pattern.compile("(?s)(?!Paths:)(.*):(\\d+)\\+\\d+");

  /**
   * The part of one file that a task reads. Its {@code file} is empty if the input does not come
   * from a file.
   */
  public static final class Chunk {
    private final String file;
    private final long start;
    private @Nullable Object lineReader;
    private @Nullable String delimiter;
    private long count;

    Chunk(String file, long start) {
      this.file = file;
      this.start = start;
    }

    public long start() {
      return start;
    }

    /**
     * Returns how many lines the task has read from this part of the file. If the input is not
     * text, returns the number of records instead.
     */
    public long count() {
      return count;
    }

    public boolean isText() {
      return lineReader != null;
    }

    /**
     * Returns whether each record is a line. That is false if the job sets a custom record
     * delimiter.
     */
    public boolean countsLines() {
      return isText() && (delimiter == null || delimiter.matches("\r?\n"));
    }

    /**
     * Returns the text between the file name and the number in a position such as {@code
     * sales.txt:41}.
     */
    public String separator() {
      return isText() && !countsLines() ? " record " : ":";
    }

    /**
     * Returns a position such as {@code sales.txt:41}. The line or record number is omitted if it
     * cannot be determined.
     */
    public String placeOf(long number, Configuration conf) {
      try {
        return isText() || start == 0
            ? name() + separator() + (linesSince(0, conf) + number)
            : name();
      } catch (IOException e) {
        return name();
      }
    }

    /**
     * Returns the text of one input line, by reading the file again.
     *
     * @param number the line's number, counted from 1 at the start of this part of the file
     */
    public String lineAt(long number, Configuration conf) throws IOException {
      try (LineRecordReader reader = open(start, Long.MAX_VALUE - start, conf)) {
        for (long line = 0; line < number; line++) {
          if (!reader.nextKeyValue()) {
            throw new EOFException(name());
          }
        }
        return String.valueOf(reader.getCurrentValue());
      }
    }

    public @Nullable Path localFile() {
      return file.isEmpty() ? null : StandIns.current().fileOf(new org.apache.hadoop.fs.Path(file));
    }

    /** Returns the file's name as it is shown to the user. */
    public String name() {
      Path local = localFile();
      return local == null ? "record" : StandIns.current().nameOf(local);
    }

    /**
     * Counts the lines between the byte offset {@code from} and the point where the task's part of
     * the file starts. It uses Hadoop's own line reader.
     */
    public long linesSince(long from, Configuration conf) throws IOException {
      long lines = 0;
      if (from < start) {
        try (LineRecordReader reader = open(from, start - from, conf)) {
          while (reader.nextKeyValue()) {
            lines++;
          }
        }
      }
      return lines;
    }

    private LineRecordReader open(long from, long length, Configuration conf) throws IOException {
      LineRecordReader reader =
          delimiter == null
              ? new LineRecordReader()
              : new LineRecordReader(delimiter.getBytes(ISO_8859_1));
      reader.initialize(
          new FileSplit(new org.apache.hadoop.fs.Path(file), from, length, null),
          new TaskAttemptContextImpl(conf, new TaskAttemptID()));
      return reader;
    }
  }

  private final JobConf conf;
  private final List<Chunk> earlier = new ArrayList<>();
  private String split = "";
  private boolean combinesFiles;
  private Chunk chunk = new Chunk("", 0);

  public InputPosition(JobConf conf) {
    this.conf = conf;
  }

  JobConf conf() {
    return conf;
  }

  public Chunk chunk() {
    return chunk;
  }

  public void reads(String inputSplit) {
    split = inputSplit;
    Matcher file = FILE_SPLIT.matcher(split);
    if (file.matches()) {
      chunk = new Chunk(file.group(1), Long.parseLong(file.group(2)));
    }
    combinesFiles = split.startsWith("Paths:");
  }

  /** Returns the name of the split's file, or "combined files" if the split has several. */
  public String files() {
    return combinesFiles && split.contains(",") ? "combined files" : chunk.name();
  }

  /**
   * Called when the task opens a line reader. The reader is only tracked if it reads the task's
   * split, and not another file such as a lookup table.
   */
  void readsLines(Object reader, FileSplit lines, @Nullable String delimiter) {
    if ((combinesFiles || !chunk.isText())
        && split.contains(lines.getPath().toUri().getPath() + ":" + lines.getStart() + "+")) {
      moveTo(new Chunk(lines.getPath().toString(), lines.getStart()));
      chunk.delimiter = delimiter;
      chunk.lineReader = reader;
    }
  }

  // The == is intended: the reader must be the very object that reads the task's split.
  @SuppressWarnings("ReferenceEquality")
  void gaveLine(Object reader) {
    if (chunk.lineReader == reader) {
      chunk.count++;
    }
  }

  void gaveRecord() {
    if (chunk.isText()) {
      return;
    }
    if (combinesFiles) {
      String file = conf.get(MRJobConfig.MAP_INPUT_FILE, "");
      long start = conf.getLong(MRJobConfig.MAP_INPUT_START, 0);
      if (!file.equals(chunk.file) || start != chunk.start) {
        moveTo(new Chunk(file, start));
      }
    }
    chunk.count++;
  }

  /** Returns the position of the current record, such as {@code sales.txt:41}. */
  public String place() {
    return chunk.placeOf(chunk.count, conf);
  }

  /** Returns the names of the files that the task has read. */
  public List<String> names() {
    return Stream.concat(earlier.stream(), Stream.of(chunk))
        .filter(each -> !each.file.isEmpty())
        .map(Chunk::name)
        .toList();
  }

  private void moveTo(Chunk next) {
    earlier.add(chunk);
    chunk = next;
  }
}
