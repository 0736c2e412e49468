package dev.partwise.worker.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;

/** A binary format whose records can be written out as lines. */
interface RecordFile {
  /** Writes one line for each record, and throws if the file is not whole. */
  void writeLines(Path file, Configuration conf, OutputStream out) throws IOException;
}
