package dev.partwise.worker.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;

/** Reads a SequenceFile with the project's own classes. */
final class SequenceFiles implements RecordFile {
  @Override
  public void writeLines(Path file, Configuration conf, OutputStream out) throws IOException {
    try (SequenceFile.Reader reader =
        new SequenceFile.Reader(
            conf, SequenceFile.Reader.file(new org.apache.hadoop.fs.Path(file.toUri())))) {
      Object key = null;
      Object value = null;
      while ((key = reader.next(key)) != null) {
        value = reader.getCurrentValue(value);
        RecordText.write(key, value, out);
      }
    }
  }
}
