package dev.partwise.worker.hooks.standin;

import java.io.EOFException;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;

/** A file that is read from HDFS, which takes an open file system. */
final class HdfsInput extends FSInputStream {
  private final HdfsStandIn client;
  private final FSDataInputStream in;
  private final long length;
  private boolean closed;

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
    return in.read(bytes, offset, count);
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
      in.close();
      client.requireOpen();
    }
  }
}
