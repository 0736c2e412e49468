package dev.partwise.worker.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** A binary format whose records can be written out as lines. */
interface RecordFile {
  /**
   * Writes one line for each record, and throws if the file is truncated or damaged.
   *
   * @return the types of the records, one fact per line, in a wording that does not depend on the
   *     library's version
   */
  List<String> writeLines(Path file, Configuration conf, RecordLine line) throws IOException;
}
