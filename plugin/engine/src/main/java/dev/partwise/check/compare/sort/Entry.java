package dev.partwise.check.compare.sort;

/**
 * A raw line, and where it came from.
 *
 * @param key what it is sorted by
 * @param origin an index into the caller's list of files or groups
 * @param number its line number there
 */
public record Entry(String key, String line, int origin, long number) implements Comparable<Entry> {
  private static final int OBJECT_OVERHEAD = 80;

  @Override
  public int compareTo(Entry other) {
    int order = key.compareTo(other.key);
    order = order != 0 ? order : Integer.compare(origin, other.origin);
    return order != 0 ? order : Long.compare(number, other.number);
  }

  /** Returns roughly the bytes of heap that it takes. */
  public int weight() {
    return OBJECT_OVERHEAD
        + key.length()
        + (key.equals(line) ? 0 : OBJECT_OVERHEAD + line.length());
  }
}
