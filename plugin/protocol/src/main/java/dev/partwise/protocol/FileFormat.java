package dev.partwise.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The binary file formats for records that Partwise can decode. Detection checks more than a
 * format's first letters, because a text file could start with the same letters.
 */
public enum FileFormat {
  SEQUENCE_FILE("a SequenceFile", "SequenceFileInputFormat", ""),
  AVRO("an Avro file", "AvroKeyInputFormat", "org.apache.avro:avro"),
  PARQUET(
      "a Parquet file",
      "AvroParquetInputFormat",
      "org.apache.parquet:parquet-hadoop, 1.11 or newer"),
  ORC(
      "an ORC file",
      "OrcInputFormat",
      "org.apache.orc:orc-core, 1.6 or newer, with org.apache.hive:hive-storage-api");

  /** The magic bytes at both ends of a Parquet file whose footer is encrypted. */
  public static final String ENCRYPTED_PARQUET = "PARE";

  private static final int NEWEST_SEQUENCE_FILE_VERSION = 6;
  private static final int SNIFFED_BYTES = 1024;
  private static final int HEAD = 4;
  private static final int TAIL = 8;

  private final String description;
  private final String inputFormat;
  private final String library;

  FileFormat(String description, String inputFormat, String library) {
    this.library = library;
    this.description = description;
    this.inputFormat = inputFormat;
  }

  /** Returns the format of a local file, or null if the file is in none of these formats. */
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
      if ((head.equals("PAR1") || head.equals(ENCRYPTED_PARQUET)) && tail.endsWith(head)) {
        in.seek(in.length() - TAIL);
        long footer = Integer.toUnsignedLong(Integer.reverseBytes(in.readInt()));
        // Check the footer length, to rule out a text file that happens to start and end with
        // PAR1. Any four characters of text, read as a length, give at least 0x09000000.
        return footer < Math.min(in.length(), 0x09000000) ? PARQUET : null;
      }
      // An ORC file ends with a postscript whose last field is a tag, a length and "ORC".
      return head.startsWith("ORC") && tail.startsWith("\202\364\3\3ORC") ? ORC : null;
    }
  }

  /**
   * Returns the format that a possibly damaged file was meant to have, or null. There are three
   * hints: the file's extension, its first bytes, and the job's output format. At least two hints
   * must agree.
   */
  public static @Nullable FileFormat meantFor(Path file, String outputFormat) throws IOException {
    String head;
    try (InputStream in = Files.newInputStream(file)) {
      head = new String(in.readNBytes(SNIFFED_BYTES), ISO_8859_1);
    }
    boolean binary = head.chars().anyMatch(letter -> letter < '\t');
    for (FileFormat format : List.of(AVRO, PARQUET, ORC)) {
      String word = format.name().toLowerCase(Locale.ROOT);
      boolean named = file.toString().endsWith("." + word);
      boolean starts =
          head.startsWith(format == ORC ? "ORC" : format == PARQUET ? "PAR1" : "Obj\1");
      boolean written = outputFormat.contains("." + word + ".");
      if (named ? starts || written : starts && written && binary) {
        return format;
      }
    }
    return null;
  }

  /**
   * Returns whether the file is a summary such as {@code _metadata}, which Parquet writes beside
   * its data files.
   */
  public static boolean isParquetSummary(Path file) throws IOException {
    return OutputNames.isNamedLikeASummary(String.valueOf(file.getFileName()))
        && of(file) == PARQUET;
  }

  /** Returns the Maven dependencies that a project needs to read this format. */
  public String library() {
    return library;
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
