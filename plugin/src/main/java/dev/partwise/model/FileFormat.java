package dev.partwise.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The binary formats that hold records. Each is known by more than its first letters, which text
 * may share.
 */
public enum FileFormat {
  SEQUENCE_FILE("a SequenceFile", "SequenceFileInputFormat"),
  AVRO("an Avro file", "AvroKeyInputFormat"),
  PARQUET("a Parquet file", "AvroParquetInputFormat"),
  ORC("an ORC file", "OrcInputFormat");

  private static final int NEWEST_SEQUENCE_FILE_VERSION = 6;
  private static final int HEAD = 4;
  private static final int TAIL = 8;

  private final String description;
  private final String inputFormat;

  FileFormat(String description, String inputFormat) {
    this.description = description;
    this.inputFormat = inputFormat;
  }

  /** Returns the format of a local file, or null if it has none of these. */
  public static @Nullable FileFormat of(Path file) throws IOException {
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      if (in.length() < HEAD) {
        return null;
      }
      String head = read(in, 0, HEAD);
      if (head.startsWith("SEQ") && head.charAt(3) <= NEWEST_SEQUENCE_FILE_VERSION) {
        return SEQUENCE_FILE;
      }
      if (head.equals("Obj\1")) {
        return AVRO;
      }
      if (in.length() < TAIL) {
        return null;
      }
      String tail = read(in, in.length() - TAIL, TAIL);
      if (head.equals("PAR1") && tail.endsWith("PAR1")) {
        in.seek(in.length() - TAIL);
        long footer = Integer.toUnsignedLong(Integer.reverseBytes(in.readInt()));
        // Four characters of text give a length of at least 0x09000000.
        return footer < Math.min(in.length(), 0x09000000) ? PARQUET : null;
      }
      // The last field of ORC's postscript is the name again, after its tag and its length.
      return head.startsWith("ORC") && tail.startsWith("\202\364\3\3ORC") ? ORC : null;
    }
  }

  public String description() {
    return description;
  }

  public String inputFormat() {
    return inputFormat;
  }

  private static String read(RandomAccessFile in, long offset, int length) throws IOException {
    byte[] bytes = new byte[length];
    in.seek(offset);
    in.readFully(bytes);
    return new String(bytes, ISO_8859_1);
  }
}
