package dev.partwise.worker.hooks.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.worker.hooks.standin.StandIns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.jspecify.annotations.Nullable;

/** Where in its input a map task is. It only counts, until somebody needs a line's number. */
public final class InputPosition {
  private static final Pattern FILE_SPLIT = Pattern.compile("(?s)(?!Paths:)(.*):(\\d+)\\+\\d+");

  /**
   * The part of one file that a task reads. Its {@code file} is empty for input that is no file.
   */
  public static final class Chunk {
    private final String file;
    private final long start;
    private @Nullable Object lineReader;
    private long count;

    Chunk(String file, long start) {
      this.file = file;
      this.start = start;
    }

    public long start() {
      return start;
    }

    /** Returns how many lines have been read of it, or else records. */
    public long count() {
      return count;
    }

    public boolean isText() {
      return lineReader != null;
    }

    public @Nullable Path localFile() {
      return file.isEmpty() ? null : StandIns.current().fileOf(new org.apache.hadoop.fs.Path(file));
    }

    /** Returns the name that users know its file by. */
    public String name() {
      Path local = localFile();
      return local == null ? "record" : StandIns.current().nameOf(local);
    }

    /**
     * Counts the lines that splits from another place up to this one have, with Hadoop's own
     * reader.
     */
    public long linesSince(long from, Configuration conf) throws IOException {
      long lines = 0;
      try (LineRecordReader reader = new LineRecordReader(delimiterOf(conf))) {
        if (from < start) {
          reader.initialize(
              new FileSplit(new org.apache.hadoop.fs.Path(file), from, start - from, null),
              new TaskAttemptContextImpl(conf, new TaskAttemptID()));
          while (reader.nextKeyValue()) {
            lines++;
          }
        }
      }
      return lines;
    }

    @SuppressWarnings("NullAway") // Hadoop takes null for the usual line ends.
    private static byte[] delimiterOf(Configuration conf) {
      String delimiter = conf.get("textinputformat.record.delimiter");
      return delimiter == null ? null : delimiter.getBytes(UTF_8);
    }
  }

  private final JobConf conf;
  private String split = "";
  private boolean combinesFiles;
  private Chunk chunk = new Chunk("", 0);

  public InputPosition(JobConf conf) {
    this.conf = conf;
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

  /** Returns the split's file, or says that it has several. */
  public String files() {
    return combinesFiles && split.contains(",") ? "combined files" : chunk.name();
  }

  /** A task may read other files by lines too, such as a list to look things up in. */
  void readsLines(Object reader, FileSplit lines) {
    if ((combinesFiles || !chunk.isText())
        && split.contains(lines.getPath().toUri().getPath() + ":" + lines.getStart() + "+")) {
      chunk = new Chunk(lines.getPath().toString(), lines.getStart());
      chunk.lineReader = reader;
    }
  }

  @SuppressWarnings("ReferenceEquality") // It is one reader that is meant.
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
      chunk = file.equals(chunk.file) && start == chunk.start ? chunk : new Chunk(file, start);
    }
    chunk.count++;
  }

  /** Returns a place such as {@code sales.txt:41}, without the number if it cannot be known. */
  public String place() {
    try {
      return chunk.isText() || chunk.start == 0
          ? chunk.name() + ":" + (chunk.linesSince(0, conf) + chunk.count)
          : chunk.name();
    } catch (IOException e) {
      return chunk.name();
    }
  }
}
