package dev.partwise.check.compare.sort;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;

/** Sorts entries, and spills them to temporary files when they exceed a fixed memory budget. */
public final class Sorter implements Closeable {
  /**
   * The memory budget in bytes. A comparison has four sorters open at once, and all must fit in a
   * heap of 256 MB.
   */
  private static final int BUDGET = 16 << 20;

  private static final int OPEN_RUNS = 256;

  private final Path folder;
  private final long budget;
  private final List<Entry> entries = new ArrayList<>();
  private final List<SpillFile> runs = new ArrayList<>();
  private long entriesWeight;

  /** Creates a sorter that writes its temporary files to {@code folder}. */
  public Sorter(Path folder) {
    this(folder, BUDGET);
  }

  Sorter(Path folder, long budget) {
    this.folder = folder;
    this.budget = budget;
  }

  public void add(Entry entry) throws IOException {
    entries.add(entry);
    entriesWeight += entry.weight();
    if (entriesWeight > budget) {
      spill();
    }
  }

  /** Returns all added entries in sorted order. This method may only be called once. */
  public Cursor sorted() throws IOException {
    if (runs.isEmpty()) {
      return inMemory();
    }
    spill();
    while (mergeable() < runs.size()) {
      mergeOldest();
    }
    return merge(runs);
  }

  @Override
  public void close() throws IOException {
    closeFirst(runs.size());
  }

  private Cursor inMemory() {
    entries.sort(null);
    Iterator<Entry> iterator = entries.iterator();
    return () -> iterator.hasNext() ? iterator.next() : null;
  }

  private void spill() throws IOException {
    store(inMemory());
    entries.clear();
    entriesWeight = 0;
    if (runs.size() > OPEN_RUNS) {
      mergeOldest();
    }
  }

  private void mergeOldest() throws IOException {
    int count = mergeable();
    store(merge(runs.subList(0, count)));
    closeFirst(count);
  }

  /**
   * Returns how many temporary files can be merged at once. A merge keeps a buffer and one entry of
   * each file in memory, and these must fit in the sorter's memory budget.
   */
  private int mergeable() {
    long weight = 0;
    for (int count = 0; count < runs.size(); count++) {
      weight += runs.get(count).weight();
      if (weight > budget && count >= 2) {
        return count;
      }
    }
    return runs.size();
  }

  private void store(Cursor sorted) throws IOException {
    SpillFile run = new SpillFile(folder);
    runs.add(run);
    run.write(sorted);
  }

  private void closeFirst(int count) throws IOException {
    for (int i = 0; i < count; i++) {
      runs.remove(0).close();
    }
  }

  private static Cursor merge(List<SpillFile> runs) throws IOException {
    PriorityQueue<Head> heads = new PriorityQueue<>((a, b) -> a.entry.compareTo(b.entry));
    for (SpillFile run : runs) {
      advance(run, heads);
    }
    return () -> {
      Head head = heads.poll();
      if (head == null) {
        return null;
      }
      advance(head.run, heads);
      return head.entry;
    };
  }

  private static void advance(SpillFile run, PriorityQueue<Head> heads) throws IOException {
    Entry entry = run.next();
    if (entry != null) {
      heads.add(new Head(entry, run));
    }
  }

  private record Head(Entry entry, SpillFile run) {}
}
