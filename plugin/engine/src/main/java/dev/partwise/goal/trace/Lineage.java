package dev.partwise.goal.trace;

import dev.partwise.protocol.TraceEvent;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All that some records lead to, and all that has led to them. */
final class Lineage {
  private static final int EDGE = 2 * Long.BYTES;
  private static final int BLOCK = EDGE << 12;
  private static final int MOST_SOURCES = 500_000;

  private final List<Path> folders;
  private final IdSet later;
  private final IdSet earlier;

  /** Takes the folders of the runs, in their order. */
  Lineage(List<Path> folders) throws IOException {
    this.folders = folders;
    Path folder = folders.get(0);
    this.later = new IdSet(folder.resolve("later"));
    this.earlier = new IdSet(folder.resolve("earlier"));
  }

  /** Returns how many ids the links of a run can have at most. */
  static long idsIn(Path folder) throws IOException {
    return Files.size(folder.resolve(TraceEvent.EDGES)) / Long.BYTES;
  }

  void start(long id) {
    later.add(id);
    earlier.add(id);
  }

  /** The links are nearly in the order of the run, so it takes few passes in each direction. */
  void follow() throws IOException {
    for (int run = 0; run < folders.size(); run++) {
      follow(folders.get(run), true);
      follow(folders.get(folders.size() - 1 - run), false);
    }
  }

  private void follow(Path folder, boolean forwards) throws IOException {
    try (FileChannel file = FileChannel.open(folder.resolve(TraceEvent.EDGES))) {
      boolean grew = true;
      while (grew) {
        grew = pass(file, forwards);
      }
    }
  }

  /** Returns what leads straight to some ids in one run, each with the one that it leads to. */
  static Map<Long, Long> sourcesOf(Set<Long> ids, Path folder) throws IOException {
    Map<Long, Long> sources = new HashMap<>();
    Path edges = folder.resolve(TraceEvent.EDGES);
    try (FileChannel file = FileChannel.open(edges)) {
      LongBuffer pairs = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()).asLongBuffer();
      while (pairs.hasRemaining() && sources.size() <= MOST_SOURCES) {
        long from = pairs.get();
        long to = pairs.get();
        if (ids.contains(to)) {
          sources.put(from, to);
        }
      }
    }
    // A part of them would be taken for all.
    return sources.size() > MOST_SOURCES ? Map.of() : sources;
  }

  boolean has(long id) {
    return later.contains(id) || earlier.contains(id);
  }

  private boolean pass(FileChannel file, boolean forwards) throws IOException {
    IdSet reached = forwards ? later : earlier;
    ByteBuffer block = ByteBuffer.allocate(BLOCK);
    long blocks = (file.size() + BLOCK - 1) / BLOCK;
    boolean grew = false;
    for (long i = 0; i < blocks; i++) {
      long start = (forwards ? i : blocks - 1 - i) * BLOCK;
      block.clear().limit((int) Math.min(BLOCK, file.size() - start));
      while (block.hasRemaining()) {
        file.read(block, start + block.position());
      }
      // Read backwards, each pair comes with its ends swapped, as is needed.
      for (int at = 0; at < block.limit(); at += EDGE) {
        int from = forwards ? at : block.limit() - Long.BYTES - at;
        if (reached.contains(block.getLong(from))) {
          grew |= reached.add(block.getLong(forwards ? from + Long.BYTES : from - Long.BYTES));
        }
      }
    }
    return grew;
  }
}
