package dev.partwise.worker.hook.stream;

import java.io.IOException;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.mapred.RawKeyValueIterator;

/**
 * An iterator over sorted records that also passes each serialized key to a callback, the {@link
 * Viewer}.
 */
public record ObservedKeys(RawKeyValueIterator source, Viewer viewer)
    implements RawKeyValueIterator {

  /** Receives the bytes of each key. The bytes are only valid during the call. */
  public interface Viewer {
    void see(byte[] data, int start, int end);
  }

  @Override
  public boolean next() throws IOException {
    boolean more = source.next();
    if (more) {
      DataInputBuffer key = source.getKey();
      viewer.see(key.getData(), key.getPosition(), key.getLength());
    }
    return more;
  }

  @Override
  public DataInputBuffer getKey() throws IOException {
    return source.getKey();
  }

  @Override
  public DataInputBuffer getValue() throws IOException {
    return source.getValue();
  }

  @Override
  public org.apache.hadoop.util.Progress getProgress() {
    return source.getProgress();
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
