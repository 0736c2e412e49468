package dev.partwise.it.harness;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** Looks at the processes of a test's own builds, through Linux's {@code /proc}. */
public final class Processes {
  private static final String LISTEN = "0A";

  private Processes() {}

  /** Returns whether a process is still running. A zombie process does not count. */
  public static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  /** Returns the TCP addresses on which a process listens. */
  public static List<InetSocketAddress> listening(ProcessHandle process) throws IOException {
    Path proc = Path.of("/proc/" + process.pid());
    Set<String> open = openFiles(proc);
    List<InetSocketAddress> addresses = new ArrayList<>();
    for (Path table : List.of(proc.resolve("net/tcp"), proc.resolve("net/tcp6"))) {
      for (String row : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] columns = row.strip().split("\\s+");
        if (columns[3].equals(LISTEN) && open.contains("socket:[" + columns[9] + "]")) {
          addresses.add(address(columns[1]));
        }
      }
    }
    return addresses;
  }

  private static Set<String> openFiles(Path proc) throws IOException {
    Set<String> files = new HashSet<>();
    try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(proc.resolve("fd"))) {
      for (Path descriptor : descriptors) {
        try {
          files.add(Files.readSymbolicLink(descriptor).toString());
        } catch (NoSuchFileException closedMeanwhile) {
          continue;
        }
      }
    }
    return files;
  }

  /** The kernel prints an address as 32-bit words in the machine's byte order. */
  private static InetSocketAddress address(String column) throws IOException {
    String[] parts = column.split(":");
    ByteBuffer bytes = ByteBuffer.allocate(parts[0].length() / 2).order(ByteOrder.nativeOrder());
    for (int i = 0; i < parts[0].length(); i += 8) {
      bytes.putInt(HexFormat.fromHexDigits(parts[0], i, i + 8));
    }
    return new InetSocketAddress(
        InetAddress.getByAddress(bytes.array()), HexFormat.fromHexDigits(parts[1]));
  }
}
