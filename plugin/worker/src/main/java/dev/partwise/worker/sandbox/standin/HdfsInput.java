package dev.partwise.worker.sandbox.standin;

import java.io.EOFException;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;

/**
 * A stream that reads a file from the simulated HDFS. As on a real HDFS, it fails once its file
 * system is closed.
 */
final class HdfsInput extends FSInputStream {
  /** A data node sends a file in packets of this size, and one read returns at most one packet. */
  private static final int PACKET = 64 << 10;

  private final HdfsStandIn client;
  private final FSDataInputStream in;
  private final long length;
  private boolean closed;

  /** Whether the last read returned fewer bytes than requested although the file had more. */
  private boolean fellShort;

  HdfsInput(HdfsStandIn client, FSDataInputStream in, long length) {
    this.client = client;
    this.in = in;
    this.length = length;
  }

  @Override
  public int read() throws IOException {
    client.requireOpen();
    return in.read();
  }

  @Override
  public int read(byte[] bytes, int offset, int count) throws IOException {
    client.requireOpen();
    long position = in.getPos();
    int inPacket = (int) (PACKET - position % PACKET);
    fellShort = count > PACKET && position + inPacket < length;
    return in.read(bytes, offset, Math.min(count, inPacket));
  }

  /**
   * Reads at a given position. As on a real HDFS, such a read may return more than one 64 KB
   * packet, unlike a sequential read.
   */
  @Override
  public int read(long position, byte[] bytes, int offset, int count) throws IOException {
    client.requireOpen();
    return in.read(position, bytes, offset, count);
  }

  @Override
  public void seek(long position) throws IOException {
    if (position > length) {
      throw new EOFException("Cannot seek after EOF");
    }
    in.seek(position);
  }

  @Override
  public long getPos() throws IOException {
    return in.getPos();
  }

  @Override
  public int available() throws IOException {
    return in.available();
  }

  @Override
  public boolean seekToNewSource(long position) {
    return false;
  }

  @Override
  public void close() throws IOException {
    if (!closed) {
      closed = true;
      if (fellShort) {
        HdfsFiles.current()
            .note(
                "short read",
                "one read returned only the first 64 KB of what it asked for, as on HDFS, and the rest of the file was never read",
                "Use readFully, or read in a loop.");
      }
      in.close();
      client.requireOpen();
    }
  }
}
