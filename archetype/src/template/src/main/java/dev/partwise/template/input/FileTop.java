package dev.partwise.template.input;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.SplittableCompressionCodec.READ_MODE;
import org.apache.hadoop.util.LineReader;

/**
 * Reads the first lines of a file, since only one of its splits has the header that all of them
 * need.
 */
final class FileTop implements Closeable {
  private static final int LONGEST_LINE = 16 << 20;

  private final String name;
  private final CompressionCodec codec;
  private final LineReader reader;
  private long offset;
  private long next;

  FileTop(Path file, Configuration conf) throws IOException {
    FileSystem fs = file.getFileSystem(conf);
    long size = fs.getFileStatus(file).getLen();

    name = new Path(fs.getWorkingDirectory().toUri().relativize(file.toUri())).toString();
    codec = size == 0 ? null : new CompressionCodecFactory(conf).getCodec(file);
    FSDataInputStream in = fs.open(file);
    try {
      reader = new LineReader(codec == null ? in : decompressed(in, size), Input.delimiter(conf));
    } catch (IOException e) {
      in.close();
      throw cannotRead(name, e);
    }
  }

  static void checkLength(Text line, String file, long offset) throws IOException {
    if (line.getLength() > LONGEST_LINE) {
      throw new IOException(place(file, offset) + ": the line is longer than the limit of 16 MiB.");
    }
  }

  static IOException cannotRead(Object file, IOException cause) {
    return new IOException("Cannot read " + file + ": " + cause.getMessage(), cause);
  }

  static String place(String file, long offset) {
    return offset < 0 ? file : file + " at byte " + offset;
  }

  /** Returns false at the end of the file. */
  boolean read(Text line) throws IOException {
    offset = next;
    try {
      next += reader.readLine(line, LONGEST_LINE + 1, LONGEST_LINE + 2);
    } catch (IOException e) {
      throw cannotRead(name, e);
    }
    checkLength(line, name, offset);
    return next > offset;
  }

  String name() {
    return name;
  }

  /** As everywhere in Hadoop, a line that begins at a split's start belongs to the one before. */
  boolean lineIsInSplitFrom(long start) {
    return start == 0 || codec != null || offset > start;
  }

  boolean lineIsTheFirst() {
    return offset == 0;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private InputStream decompressed(FSDataInputStream in, long size) throws IOException {
    if (!(codec instanceof BZip2Codec)) {
      return codec.createInputStream(in);
    }
    // Hadoop reads bzip2 by block, and that way a file that is not bzip2 would seem empty.
    if (in.read() != 'B' || in.read() != 'Z') {
      throw new IOException("not a bzip2 file");
    }
    return ((BZip2Codec) codec).createInputStream(in, null, 0, size, READ_MODE.BYBLOCK);
  }
}
