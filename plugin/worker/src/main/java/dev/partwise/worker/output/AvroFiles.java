package dev.partwise.worker.output;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.avro.file.DataFileReader;
import org.apache.hadoop.conf.Configuration;

/**
 * Reads an Avro file with the schema that it contains. It only uses methods that exist in Avro 1.7.
 */
public final class AvroFiles implements RecordFile {
  private static final int MARKER = 16;

  @Override
  public List<String> writeLines(Path file, Configuration conf, OutputStream out)
      throws IOException {
    RecordLine line = new RecordLine(out);
    try (DataFileReader<Object> reader =
        new DataFileReader<>(file.toFile(), AvroValues.reader(null))) {
      checkEnd(file, reader.previousSync());
      AvroValues values = new AvroValues(line);
      while (reader.hasNext()) {
        line.write(values.json(reader.next(), reader.getSchema()));
      }
      return AvroTypes.of("record", reader.getSchema());
    }
  }

  /**
   * Throws if the file is truncated. Avro itself would silently read a file that ends in the middle
   * of a block as a shorter file.
   */
  private static void checkEnd(Path file, long headerEnd) throws IOException {
    byte[] first = new byte[MARKER];
    byte[] last = new byte[MARKER];
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      in.seek(headerEnd - MARKER);
      in.readFully(first);
      in.seek(in.length() - MARKER);
      in.readFully(last);
    }
    if (!Arrays.equals(first, last)) {
      throw new EOFException("The Avro file is truncated: it ends in the middle of a block");
    }
  }
}
