package dev.partwise.worker.sandbox.standin;

import java.io.BufferedOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.ClosedChannelException;
import org.apache.hadoop.fs.Syncable;

/**
 * A stream that writes a file to the simulated HDFS. As on a real HDFS, readers see the data only
 * in whole packets, and {@code flush} does not make it visible.
 */
final class HdfsOutput extends OutputStream implements Syncable {
  private static final int PACKET_BYTES = 64 << 10;

  private final HdfsFiles files;
  private final HdfsStandIn client;
  private final String name;
  private final boolean appends;
  private final OutputStream packets;
  private volatile boolean closed;
  private volatile boolean lost;

  HdfsOutput(HdfsFiles files, HdfsStandIn client, String name, OutputStream disk, boolean appends) {
    this.appends = appends;
    this.files = files;
    this.client = client;
    this.name = name;
    this.packets = new BufferedOutputStream(disk, PACKET_BYTES);
  }

  /**
   * Writes one byte. If the stream is closed, the byte is silently dropped, because a real HDFS
   * stream only buffers it.
   */
  @Override
  public void write(int b) throws IOException {
    if (!closed) {
      packets.write(b);
    } else if (client.isClosed()) {
      client.noteClosed();
    }
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    requireOpen();
    packets.write(bytes, offset, length);
  }

  @Override
  public void hflush() throws IOException {
    client.requireOpen();
    requireOpen();
    packets.flush();
  }

  @Override
  public void hsync() throws IOException {
    hflush();
  }

  @Override
  public void close() throws IOException {
    if (closed) {
      return;
    }
    closed = true;
    files.closed(this);
    packets.close();
    if (lost) {
      files.note(
          name,
          name + " was deleted or created anew while it was being written",
          "Give each writer a file of its own, and close the stream before the file is replaced.");
      String message = "File does not exist: " + name + ". Its writer has lost the lease.";
      throw appends ? new IOException(message) : new FileNotFoundException(message);
    }
  }

  String name() {
    return name;
  }

  boolean belongsTo(HdfsStandIn other) {
    return client.equals(other);
  }

  /** Called when the file is deleted while this stream is still open. */
  void lose() {
    lost = true;
  }

  private void requireOpen() throws IOException {
    if (closed) {
      // If this stream is closed because the code closed its FileSystem, record that as the
      // likely cause. The ClosedChannelException alone would not show it.
      if (client.isClosed()) {
        client.noteClosed();
      }
      throw new ClosedChannelException();
    }
  }
}
