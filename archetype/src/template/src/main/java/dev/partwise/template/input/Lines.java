package dev.partwise.template.input;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;

/**
 * A mapper's helper. It passes over blank lines and headers, counts every line, and deals with
 * those that cannot be read. Make one in {@code setup}, and close it in {@code cleanup}.
 */
public final class Lines {
  private static final int MOST_HEADERS = 5;
  private static final long UNKNOWN = -1;

  /** A FileSplit's text, which MultipleInputs passes on although it hides the split. */
  private static final Pattern SPLIT = Pattern.compile("(?s)(?!Paths:)(.*):(\\d+)\\+\\d+");

  /**
   * What a mapper does with a record. It throws {@link UnreadableLineException} before it writes.
   */
  public interface Action {
    void accept(Line line) throws IOException, InterruptedException;
  }

  private final Configuration conf;
  private final FileLayout layout;
  private final Charset charset;
  private final String chosenSeparator;
  private final MultipleOutputs<?, ?> rejects;
  private final Map<LineCount, Counter> counters = new EnumMap<>(LineCount.class);
  private final boolean combinesFiles;
  private final Deque<String> headersAhead = new ArrayDeque<>();
  private String chunk = "";
  private String file;
  private String separators;
  private boolean tooManyHeaders;

  public Lines(MapContext<?, ?, ?, ?> context, FileLayout layout) throws IOException {
    this(context, layout, "");
  }

  /** Takes a separator that outranks the usual ones. */
  public Lines(MapContext<?, ?, ?, ?> context, FileLayout layout, String separator)
      throws IOException {
    this.conf = context.getConfiguration();
    this.layout = layout;
    this.charset = Input.charset(conf);
    this.chosenSeparator = separator.replace(" ", "");
    this.rejects = Input.keepsRejects(conf) ? new MultipleOutputs<>(context) : null;
    for (LineCount kind : LineCount.values()) {
      counters.put(kind, context.getCounter(kind));
    }
    Matcher split = SPLIT.matcher(context.getInputSplit().toString());
    this.combinesFiles = !split.matches();
    if (!combinesFiles) {
      enter(split.group(1), Long.parseLong(split.group(2)));
    }
  }

  /** Gives a line to {@code action} if it is a record. */
  public void read(LongWritable offset, Text bytes, Action action)
      throws IOException, InterruptedException {
    counters.get(read(offset.get(), bytes, action)).increment(1);
  }

  /** The same, for a reader that does not say where a line is. */
  public void read(Text bytes, Action action) throws IOException, InterruptedException {
    counters.get(read(UNKNOWN, bytes, action)).increment(1);
  }

  public void close() throws IOException, InterruptedException {
    if (rejects != null) {
      rejects.close();
    }
  }

  private LineCount read(long offset, Text bytes, Action action)
      throws IOException, InterruptedException {
    if (combinesFiles
        && !chunk.equals(
            conf.get(MRJobConfig.MAP_INPUT_FILE) + conf.get(MRJobConfig.MAP_INPUT_START))) {
      enter(conf.get(MRJobConfig.MAP_INPUT_FILE), conf.getLong(MRJobConfig.MAP_INPUT_START, 0));
    }
    SplitLines.checkLength(bytes, file, offset);
    Line line = new Line(bytes, charset, separators);
    if (layout.isBlank(line)) {
      return LineCount.BLANK_LINES;
    }
    try {
      if (line.text().trim().equals(headersAhead.poll())) {
        if (tooManyHeaders && headersAhead.isEmpty()) {
          throw new UnreadableLineException(
              "it is no record, and at most " + MOST_HEADERS + " lines are skipped as a header");
        }
        return LineCount.HEADER_LINES;
      }
      headersAhead.clear();
      if (line.startsAsUtf16()) {
        throw new UnreadableLineException("it is UTF-16, or not text at all");
      }
      action.accept(line);
      return LineCount.RECORDS;
    } catch (UnreadableLineException e) {
      reject(line, offset, e.getMessage());
      return LineCount.REJECTED_LINES;
    }
  }

  private void reject(Line line, long offset, String cause)
      throws IOException, InterruptedException {
    if (rejects == null) {
      throw new IOException(
          String.format(
              "%s: %s. The line is %s. Mend it, or set the property %s to keep, which puts such lines in %s/.",
              SplitLines.place(file, offset),
              cause,
              Line.quote(line.text()),
              Input.REJECTS,
              Input.REJECTS_FOLDER));
    }
    Text details = new Text(file + (offset < 0 ? "" : ":" + offset) + "\t" + cause);
    rejects.write(Input.REJECTS_OUTPUT, details, line.bytes(), Input.REJECTS_FOLDER + "/part");
  }

  /** Reads the top of a file, since only one of its splits has the header that all of them need. */
  private void enter(String path, long start) throws IOException {
    chunk = path + start;
    headersAhead.clear();
    List<Fields> headers = new ArrayList<>();
    Line record = Line.of("");
    try (SplitLines top = new SplitLines()) {
      top.open(new FileSplit(new Path(path), 0, Long.MAX_VALUE, null), conf);
      file = top.file();
      while (headers.size() <= MOST_HEADERS && top.nextKeyValue()) {
        Line line = new Line(top.getCurrentValue(), charset, chosenSeparator);
        if (top.getCurrentKey().get() == 0 && line.startsAsUtf16()) {
          throw new IOException(file + " is UTF-16, or not text at all. Save it as UTF-8.");
        }
        if (layout.isBlank(line)) {
          continue;
        }
        if (line.startsAsUtf16() || !layout.isHeader(line)) {
          record = line;
          break;
        }
        headers.add(line.fields());
        // As everywhere in Hadoop, a line that begins at a split's start belongs to the one before.
        if (start == 0 || top.isCompressed() || top.getCurrentKey().get() > start) {
          headersAhead.add(line.text().trim());
        }
      }
    }
    tooManyHeaders = headers.size() > MOST_HEADERS;
    Header header = new Header(file, headers, record.fields());
    layout.use(header);
    separators = chosenSeparator + header.separator();
  }
}
