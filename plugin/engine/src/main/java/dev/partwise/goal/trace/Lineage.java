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

/**
 * Finds all records that are connected to the records that the user asked to trace: the records
 * that were computed from them, and the records that they were computed from.
 */
final class Lineage {
  private static final int EDGE = 2 * Long.BYTES;
  private static final int BLOCK = EDGE << 12;
  private static final int MOST_SOURCES = 500_000;

  private final List<Path> folders;
  private final IdSet later;
  private final IdSet earlier;

  /**
   * Creates an empty lineage.
   *
   * @param folders the trace folders of the jobs, in the order in which the jobs ran
   */
  Lineage(List<Path> folders) throws IOException {
    this.folders = folders;
    Path folder = folders.get(0);
    this.later = new IdSet(folder.resolve("later"));
    this.earlier = new IdSet(folder.resolve("earlier"));
  }

  /**
   * Returns an upper limit on the number of distinct record ids in a job's trace. The trace stores
   * each link between two records as a pair of ids, so the limit follows from the file's size.
   */
  static long idsIn(Path folder) throws IOException {
    return Files.size(folder.resolve(TraceEvent.EDGES)) / Long.BYTES;
  }

  void start(long id) {
    later.add(id);
    earlier.add(id);
  }

  /**
   * Finds the connected records, by following the links between records forwards and backwards
   * until no new record is reached. This takes few passes over each file, because the links are
   * stored almost in processing order.
   */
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

  /**
   * Finds the records from which the given records were directly computed. Returns a map from each
   * source record's id to the id of the resulting record. The map is empty if there are too many
   * source records to keep in memory.
   */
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
    // Return nothing rather than a part of the sources. The caller uses them to find a
    // reduce call's smallest and largest value, and would otherwise report wrong values.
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
      // When following links backwards, read each pair from its second id to its first.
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
