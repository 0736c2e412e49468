package dev.partwise.template.input;

import java.io.IOException;

/** What a job knows about the top of its files. */
public interface FileLayout {
  /**
   * Whether a line at the top of a file is a header or a title, and not a record, even a bad one.
   */
  boolean isHeader(Line line);

  /** Takes the header of the file whose lines come next. */
  void use(Header header) throws IOException;

  /** Whether a line has no content. By default, a row of empty cells has none. */
  default boolean isBlank(Line line) {
    return Line.strip(line.text(), " \t,;\"").isEmpty();
  }
}
