package dev.partwise.check.compare.sort;

/**
 * A line to be sorted, and where it came from.
 *
 * @param key the text that the line is sorted by
 * @param origin an index into the caller's list of files or groups
 * @param number the line's number in that file or group
 */
public record Entry(String key, String line, int origin, long number) implements Comparable<Entry> {
  private static final int OBJECT_OVERHEAD = 80;

  @Override
  public int compareTo(Entry other) {
    int order = key.compareTo(other.key);
    order = order != 0 ? order : Integer.compare(origin, other.origin);
    return order != 0 ? order : Long.compare(number, other.number);
  }

  /** Returns roughly how many bytes of heap this entry uses. */
  public int weight() {
    return OBJECT_OVERHEAD
        + key.length()
        + (key.equals(line) ? 0 : OBJECT_OVERHEAD + line.length());
  }
}
