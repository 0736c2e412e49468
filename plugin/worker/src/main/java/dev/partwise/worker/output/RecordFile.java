package dev.partwise.worker.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** A binary format whose records can be written out as lines. */
interface RecordFile {
  /**
   * Writes one line for each record, and throws if the file is not whole.
   *
   * @return the types of the records, one fact in a line, in words that no library's version
   *     changes
   */
  List<String> writeLines(Path file, Configuration conf, RecordLine line) throws IOException;
}
