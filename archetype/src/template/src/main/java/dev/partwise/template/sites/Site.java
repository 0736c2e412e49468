package dev.partwise.template.sites;

import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;

/**
 * A site as a key: its domain, a space, and its address.
 *
 * <p>Sorting these bytes puts each domain's addresses together and in order. Only the domain is
 * hashed, so Hadoop's default partitioner sends a whole domain to one reducer.
 */
public final class Site extends Text {
  int domainLength() {
    int length = 0;
    while (getBytes()[length] != ' ') {
      length++;
    }
    return length;
  }

  @Override
  public int hashCode() {
    return WritableComparator.hashBytes(getBytes(), domainLength());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Site && super.equals(other);
  }
}
