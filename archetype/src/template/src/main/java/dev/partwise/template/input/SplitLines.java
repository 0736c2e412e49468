package dev.partwise.template.input;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.SplittableCompressionCodec.READ_MODE;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.util.LineReader;

/**
 * Reads the lines of one split.
 *
 * <p>Hadoop's {@code LineRecordReader} either holds a line of any length in memory or, given a
 * limit, drops longer lines without a word. This reader fails instead.
 */
final class SplitLines extends RecordReader<LongWritable, Text> {
  private static final int LONGEST_LINE = 16 << 20;

  private final LongWritable offset = new LongWritable();
  private final Text line = new Text();
  private FileSplit split;
  private String file;
  private CompressionCodec codec;
  private FSDataInputStream in;
  private LineReader reader;
  private long position;

  static void checkLength(Text line, String file, long offset) throws IOException {
    if (line.getLength() > LONGEST_LINE) {
      throw new IOException(place(file, offset) + ": the line is longer than the limit of 16 MiB.");
    }
  }

  static String place(String file, long offset) {
    return offset < 0 ? file : file + " at byte " + offset;
  }

  @Override
  public void initialize(InputSplit inputSplit, TaskAttemptContext context) throws IOException {
    open((FileSplit) inputSplit, context.getConfiguration());
  }

  void open(FileSplit fileSplit, Configuration conf) throws IOException {
    split = fileSplit;
    FileSystem fs = split.getPath().getFileSystem(conf);
    file =
        new Path(fs.getWorkingDirectory().toUri().relativize(split.getPath().toUri())).toString();
    long size = fs.getFileStatus(split.getPath()).getLen();
    codec = size == 0 ? null : new CompressionCodecFactory(conf).getCodec(split.getPath());
    in = fs.open(split.getPath());
    try {
      in.seek(split.getStart());
      reader = new LineReader(codec == null ? in : decompressed(size));
      // The split before this one reads on to the end of the line.
      position = split.getStart() == 0 ? 0 : split.getStart() + reader.readLine(line, 0);
    } catch (IOException e) {
      throw new IOException("Cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  private InputStream decompressed(long size) throws IOException {
    if (!(codec instanceof BZip2Codec)) {
      return codec.createInputStream(in);
    }
    // Only by block does Hadoop 2 read all of a file that has several streams. Read that way,
    // a file that is not bzip2 would seem empty.
    if (in.read() != 'B' || in.read() != 'Z') {
      throw new IOException("not a bzip2 file");
    }
    return ((BZip2Codec) codec).createInputStream(in, null, 0, size, READ_MODE.BYBLOCK);
  }

  @Override
  public boolean nextKeyValue() throws IOException {
    offset.set(position);
    try {
      if (isCompressed() || position - split.getStart() <= split.getLength()) {
        position += reader.readLine(line, LONGEST_LINE + 1, LONGEST_LINE + 2);
      }
    } catch (IOException e) {
      throw new IOException("Cannot read " + file + ": " + e.getMessage(), e);
    }
    checkLength(line, file, offset.get());
    return position > offset.get();
  }

  String file() {
    return file;
  }

  boolean isCompressed() {
    return codec != null;
  }

  @Override
  public LongWritable getCurrentKey() {
    return offset;
  }

  @Override
  public Text getCurrentValue() {
    return line;
  }

  @Override
  public float getProgress() throws IOException {
    long reached = isCompressed() ? in.getPos() : position;
    return Math.min(1, (reached - split.getStart()) / (float) Math.max(1, split.getLength()));
  }

  @Override
  public void close() {
    IOUtils.closeStream(reader == null ? in : reader);
  }
}
