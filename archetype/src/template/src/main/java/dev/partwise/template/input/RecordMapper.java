package dev.partwise.template.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/**
 * A mapper whose {@code map} sees neither blank lines nor headers.
 *
 * <p>For a line that it cannot read, {@code map} throws {@link UnreadableLineException} before it
 * writes anything.
 */
public abstract class RecordMapper<KI, VI, KO, VO> extends Mapper<KI, VI, KO, VO> {
  /** Whether a line at the top of a file is a header or title, and not a record, even a bad one. */
  protected abstract boolean isHeader(Line line) throws IOException;

  /** Whether a line has no content. By default, a row of empty cells has none. */
  protected boolean isBlank(Line line) {
    return line.holdsOnly(" \t,;\"");
  }

  /** Returns the line behind a value. Override this if the values are not lines themselves. */
  protected Line lineOf(VI value) {
    return (Line) value;
  }

  @Override
  public void run(Context context) throws IOException, InterruptedException {
    Headers headers = new Headers(this, (FileSplit) context.getInputSplit(), context);
    Rejects rejects = new Rejects(context);
    long[] counts = new long[LineCount.values().length];
    setup(context);
    try {
      while (context.nextKeyValue()) {
        counts[read(context, headers, rejects).ordinal()]++;
      }
    } finally {
      rejects.close();
      cleanup(context);
    }
    for (LineCount kind : LineCount.values()) {
      context.getCounter(kind).increment(counts[kind.ordinal()]);
    }
  }

  private LineCount read(Context context, Headers headers, Rejects rejects)
      throws IOException, InterruptedException {
    VI value = context.getCurrentValue();
    Line line = lineOf(value);
    try {
      if (isBlank(line)) {
        return LineCount.BLANK_LINES;
      }
      if (headers.include(line)) {
        return LineCount.HEADER_LINES;
      }
      if (line.startsAsUtf16()) {
        throw new UnreadableLineException("it is UTF-16, or not text at all");
      }
      map(context.getCurrentKey(), value, context);
      return LineCount.RECORDS;
    } catch (UnreadableLineException e) {
      rejects.add(line, e.getMessage());
      return LineCount.REJECTED_LINES;
    }
  }
}
