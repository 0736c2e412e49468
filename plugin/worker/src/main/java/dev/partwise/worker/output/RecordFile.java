package dev.partwise.worker.output;

import dev.partwise.worker.driver.classloading.ReaderLoader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * A binary format whose records can be written out as lines. Its methods take no other type of this
 * package, because {@link ReaderLoader} loads those types again.
 */
public interface RecordFile {
  /**
   * Writes one line for each record, and throws if the file is truncated or damaged.
   *
   * @return the types of the records, one fact per line, in a wording that does not depend on the
   *     library's version
   */
  List<String> writeLines(Path file, Configuration conf, OutputStream out) throws IOException;
}
