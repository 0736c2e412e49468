package dev.partwise.template.input;

import java.io.IOException;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Finds the header and title lines at the top of a file, wherever the file was split. */
final class Headers {
  private static final int LIMIT = 5;

  private final RecordMapper<?, ?, ?, ?> mapper;
  private final FileSplit split;
  private final TaskAttemptContext context;
  private boolean atTop = true;
  private int count = -1;

  Headers(RecordMapper<?, ?, ?, ?> mapper, FileSplit split, TaskAttemptContext context) {
    this.mapper = mapper;
    this.split = split;
    this.context = context;
  }

  /** Whether to skip a line. Takes the split's lines in order, without the blank ones. */
  boolean include(Line line) throws IOException {
    atTop = atTop && looksLikeHeader(line);
    if (atTop && count < 0) {
      countThoseBeforeSplit();
    }
    if (atTop && ++count > LIMIT) {
      atTop = false;
      throw new UnreadableLineException(
          "it is no record, and at most " + LIMIT + " lines are skipped as a header");
    }
    return atTop;
  }

  private void countThoseBeforeSplit() throws IOException {
    count = 0;
    if (split.getStart() == 0) {
      return;
    }
    try (SplitLines before = new SplitLines()) {
      before.initialize(new FileSplit(split.getPath(), 0, split.getStart(), null), context);
      while (atTop && before.nextKeyValue()) {
        Line line = before.getCurrentValue();
        atTop = mapper.isBlank(line) || looksLikeHeader(line) && ++count <= LIMIT;
      }
    }
  }

  private boolean looksLikeHeader(Line line) throws IOException {
    return !line.startsAsUtf16() && mapper.isHeader(line);
  }
}
