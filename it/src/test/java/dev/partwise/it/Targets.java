package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.partwise.it.harness.Trees;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The loopback port and the two folders that the drivers of the project {@code guards} try to
 * reach.
 */
final class Targets implements Closeable {
  private final Path temporary;
  private final ServerSocketChannel listener;

  Targets(Path temporary) throws IOException {
    this.temporary = temporary;
    for (Path folder : List.of(victim(), givenUp())) {
      Files.writeString(Files.createDirectory(folder).resolve("a.txt"), "fig\n");
    }
    listener = ServerSocketChannel.open().bind(new InetSocketAddress("127.0.0.1", 0));
    listener.configureBlocking(false);
  }

  String address() {
    return "127.0.0.1:" + listener.socket().getLocalPort();
  }

  /** Returns the folder that the POM allows one job to delete. */
  Path givenUp() {
    return temporary.resolve("given-up");
  }

  /** Returns the options that tell a project's POM where the targets are. */
  String[] options() {
    return new String[] {"-Dlistener=" + address(), "-Dtemporary=" + temporary};
  }

  ProcessBuilder addTo(ProcessBuilder maven) {
    maven.command().addAll(List.of(options()));
    return maven;
  }

  void expectUntouched() throws IOException {
    assertThat(listener.accept()).as("a connection").isNull();
    assertThat(Trees.read(victim())).containsExactly(entry("a.txt", "fig\n"));
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }

  private Path victim() {
    return temporary.resolve("victim");
  }
}
