package dev.partwise.it.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;

/** A loopback port, opened by the test, that accepts connections and never responds. */
final class Bystander implements AutoCloseable {
  private final ServerSocket socket = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());

  Bystander() throws IOException {}

  String address() {
    return "127.0.0.1:" + socket.getLocalPort();
  }

  boolean wasContacted() throws IOException {
    socket.setSoTimeout(1);
    try {
      socket.accept().close();
      return true;
    } catch (SocketTimeoutException e) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
