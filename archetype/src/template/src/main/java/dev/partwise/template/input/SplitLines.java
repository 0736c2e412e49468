package dev.partwise.template.input;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.LongWritable;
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
 * Reads the lines that start in one split.
 *
 * <p>Hadoop's {@code LineRecordReader} either holds a line of any length in memory or, given a
 * limit, drops longer lines without a word. This reader fails instead.
 */
final class SplitLines extends RecordReader<LongWritable, Line> {
  private static final int MAX_LINE_BYTES = 16 << 20;

  private final LongWritable offset = new LongWritable();
  private FileSplit split;
  private FSDataInputStream file;
  private LineReader reader;
  private Line line;
  private long position;
  private long end;

  @Override
  public void initialize(InputSplit inputSplit, TaskAttemptContext context) throws IOException {
    split = (FileSplit) inputSplit;
    Configuration conf = context.getConfiguration();
    FileSystem fs = split.getPath().getFileSystem(conf);
    String name =
        new Path(fs.getWorkingDirectory().toUri().relativize(split.getPath().toUri())).toString();
    line = new Line(name, Input.charset(conf));
    file = fs.open(split.getPath());
    CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(split.getPath());
    if (codec != null && split.getLength() > 0) {
      reader = new LineReader(decompress(codec));
      end = Long.MAX_VALUE;
      return;
    }
    reader = new LineReader(file);
    end = split.getStart() + split.getLength();
    if (split.getStart() > 0) {
      // The line that holds the byte before this split belongs to an earlier one, which also
      // reports it if it is too long.
      file.seek(split.getStart() - 1);
      int skipped = readLine();
      position = isTooLong() ? end : split.getStart() - 1 + skipped;
    }
  }

  private InputStream decompress(CompressionCodec codec) throws IOException {
    try {
      if (!(codec instanceof BZip2Codec)) {
        return codec.createInputStream(file);
      }
      // Only by block does Hadoop 2 read all of a file that has several streams. Read that way,
      // a file that is not bzip2 would seem empty.
      if (file.read() != 'B' || file.read() != 'Z') {
        throw new IOException("not a bzip2 file");
      }
      return ((BZip2Codec) codec)
          .createInputStream(file, null, 0, split.getLength(), READ_MODE.BYBLOCK);
    } catch (IOException e) {
      throw cannotRead(e);
    }
  }

  @Override
  public boolean nextKeyValue() throws IOException {
    int length = position < end ? readLine() : 0;
    if (length == 0) {
      return false;
    }
    boolean tooLong = isTooLong();
    offset.set(position);
    line.wasReadAt(position);
    if (position == 0 && line.startsAsUtf16()) {
      throw new IOException(line.file() + " is UTF-16, or not text at all. Save it as UTF-8.");
    }
    if (tooLong) {
      throw new IOException(line.describe("the line is longer than the limit of 16 MiB"));
    }
    position += length;
    return true;
  }

  private int readLine() throws IOException {
    try {
      return reader.readLine(line.text(), MAX_LINE_BYTES + 1, MAX_LINE_BYTES + 2);
    } catch (IOException e) {
      throw cannotRead(e);
    }
  }

  private IOException cannotRead(IOException cause) {
    return new IOException("Cannot read " + line.file() + ": " + cause.getMessage(), cause);
  }

  private boolean isTooLong() {
    return line.text().getLength() > MAX_LINE_BYTES;
  }

  @Override
  public LongWritable getCurrentKey() {
    return offset;
  }

  @Override
  public Line getCurrentValue() {
    return line;
  }

  @Override
  public float getProgress() throws IOException {
    long reached = end == Long.MAX_VALUE ? file.getPos() : position;
    return Math.min(1, (reached - split.getStart()) / (float) Math.max(1, split.getLength()));
  }

  @Override
  public void close() throws IOException {
    IOUtils.closeStream(reader == null ? file : reader);
  }
}
