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
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;

/**
 * A mapper's helper, which has a parser make records of lines. It passes over blank lines and
 * headers, counts every line, and deals with those that cannot be read. Make one in {@code setup},
 * and close it in {@code cleanup}.
 */
public final class Lines<T> {
  private static final int MOST_HEADERS = 5;
  private static final long UNKNOWN = -1;

  /** A FileSplit's text, which MultipleInputs passes on although it hides the split. */
  private static final Pattern SPLIT = Pattern.compile("(?s)(?!Paths:)(.*):(\\d+)\\+\\d+");

  private final Configuration conf;
  private final Parser<T> parser;
  private final Charset charset;
  private final String chosenSeparator;
  private final byte[] afterKey;
  private final MultipleOutputs<?, ?> rejects;
  private final Map<LineCount, Counter> counters = new EnumMap<>(LineCount.class);
  private final boolean combinesFiles;
  private final Deque<String> headersAhead = new ArrayDeque<>();
  private String chunk = "";
  private String file;
  private String separators;
  private String adviceOnColumns;
  private boolean tooManyHeaders;

  public Lines(MapContext<?, ?, ?, ?> context, Parser<T> parser) throws IOException {
    this(context, parser, "");
  }

  /** Takes the separator of a key and its value, which outranks the usual ones. */
  public Lines(MapContext<?, ?, ?, ?> context, Parser<T> parser, String separator)
      throws IOException {
    this.conf = context.getConfiguration();
    this.parser = parser;
    this.charset = Input.charset(conf);
    this.chosenSeparator = separator.replace(" ", "");
    this.afterKey = separator.getBytes(charset);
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

  /**
   * Returns a line's record, or null for a blank line, a header or a rejected line. It takes a BOM
   * off the line.
   */
  public T read(LongWritable offset, Text line) throws IOException, InterruptedException {
    return read(offset.get(), line);
  }

  /**
   * The same for {@code KeyValueTextInputFormat}, which may have cut an untidy line in the wrong
   * place.
   */
  public T read(Text key, Text value) throws IOException, InterruptedException {
    Text line = new Text(key);
    if (value.getLength() > 0) {
      line.append(afterKey, 0, afterKey.length);
      line.append(value.getBytes(), 0, value.getLength());
    }
    return read(UNKNOWN, line);
  }

  public void close() throws IOException, InterruptedException {
    if (rejects != null) {
      rejects.close();
    }
  }

  private T read(long offset, Text bytes) throws IOException, InterruptedException {
    if (combinesFiles
        && !chunk.equals(
            conf.get(MRJobConfig.MAP_INPUT_FILE) + conf.get(MRJobConfig.MAP_INPUT_START))) {
      enter(conf.get(MRJobConfig.MAP_INPUT_FILE), conf.getLong(MRJobConfig.MAP_INPUT_START, 0));
    }
    FileTop.checkLength(bytes, file, offset);
    Line line = new Line(bytes, charset, separators);
    if (parser.isBlank(line)) {
      return count(LineCount.BLANK_LINES, null);
    }
    try {
      if (line.text().trim().equals(headersAhead.poll())) {
        if (tooManyHeaders && headersAhead.isEmpty()) {
          throw new UnreadableLineException(
              "it is no record, and at most " + MOST_HEADERS + " lines are skipped as a header");
        }
        return count(LineCount.HEADER_LINES, null);
      }
      headersAhead.clear();
      if (line.startsAsUtf16()) {
        throw new UnreadableLineException("it is UTF-16, or not text at all");
      }
      return count(LineCount.RECORDS, parser.parse(line));
    } catch (UnreadableLineException e) {
      reject(line, offset, e.getMessage());
      return count(LineCount.REJECTED_LINES, null);
    }
  }

  private T count(LineCount kind, T record) {
    counters.get(kind).increment(1);
    return record;
  }

  private void reject(Line line, long offset, String cause)
      throws IOException, InterruptedException {
    if (rejects == null) {
      throw new IOException(
          String.format(
              "%s: %s. The line is %s. Mend it, or set the property %s to keep, which puts such lines in %s/.%s",
              FileTop.place(file, offset),
              cause,
              Line.quote(line.text()),
              Input.REJECTS,
              Input.REJECTS_FOLDER,
              adviceOnColumns));
    }
    Text details = new Text(file + (offset < 0 ? "" : ":" + offset) + "\t" + cause);
    rejects.write(Input.REJECTS_OUTPUT, details, line.bytes(), Input.REJECTS_FOLDER + "/part");
  }

  private void enter(String path, long start) throws IOException {
    chunk = path + start;
    headersAhead.clear();
    List<Fields> headers = new ArrayList<>();
    Line record = Line.of("");
    try (FileTop top = new FileTop(new Path(path), conf)) {
      file = top.name();
      for (Text text = new Text(); headers.size() <= MOST_HEADERS && top.read(text); ) {
        Line line = new Line(text, charset, chosenSeparator);
        if (top.lineIsTheFirst() && line.startsAsUtf16()) {
          throw new IOException(file + " is UTF-16, or not text at all. Save it as UTF-8.");
        }
        if (parser.isBlank(line)) {
          continue;
        }
        if (line.startsAsUtf16()
            || !parser.isHeader(line)
            || parser.columns().stream().anyMatch(column -> column.hasValueIn(line, headers))) {
          record = line;
          break;
        }
        headers.add(line.fields());
        if (top.lineIsInSplitFrom(start)) {
          headersAhead.add(line.text().trim());
        }
      }
    }
    tooManyHeaders = headers.size() > MOST_HEADERS;
    Header header = new Header(file, headers, record.fields());
    // An empty file lacks no column.
    if (!headers.isEmpty() || !record.text().isEmpty()) {
      parser.use(header);
    }
    separators = chosenSeparator + header.separator();
    adviceOnColumns = header.advice();
  }
}
