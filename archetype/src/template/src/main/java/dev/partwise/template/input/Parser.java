package dev.partwise.template.input;

import java.io.IOException;
import java.util.Collections;
import java.util.List;

/** What a job knows about its files: their top, and how a line becomes a record. */
public interface Parser<T> {
  T parse(Line line) throws UnreadableLineException;

  /**
   * Whether a line at the top of a file is a header or a title, and not a record, even a bad one.
   */
  boolean isHeader(Line line);

  /** Returns the columns that it reads. A line with a value in one of them is no header. */
  default List<Column> columns() {
    return Collections.emptyList();
  }

  /** Takes the header of the file whose lines come next. */
  void use(Header header) throws IOException;

  /** Whether a line has no content. By default, a row of empty cells has none. */
  default boolean isBlank(Line line) {
    return Line.strip(line.text(), " \t\r\n,;\"").isEmpty();
  }
}
