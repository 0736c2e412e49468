package dev.partwise.protocol;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/**
 * One step of a traced run. A worker writes these, and the pairs of ids that lead to each other,
 * into the files of {@link #FOLDER}.
 *
 * @param parent the id of what it came from directly, or of an input record's chunk
 * @param number a record's place in its chunk or its file, a partition, or how many records precede
 *     a chunk
 * @param shared for a mapper's record and a combiner's call, an id that stands for their task and
 *     key
 * @param group for a mapper's record, the id of its key in its partition, which leads to a
 *     reducer's call
 */
public record TraceEvent(
    Kind kind,
    int job,
    long id,
    long parent,
    long number,
    long shared,
    long group,
    String label,
    String key,
    String text) {
  public static final String FOLDER = ".trace";
  public static final String EVENTS = "events";
  public static final String CHUNKS = "chunks";
  public static final String EDGES = "edges";

  /** Is all that a run leaves that had too many links. */
  public static final String TOO_LARGE = "too-large";

  /** What has no record as its parent. */
  public static final long WHOLE_TASK = 1;

  public static final long SET_UP = 2;

  /** How many values of a call are written down. */
  public static final int VALUES_SHOWN = 10;

  /** Ids are looked up in a mapped file, which has at most 2 GB. */
  public static final long MOST_LINKS = 50_000_000;

  /** The longest text that {@code writeUTF} is sure to take. */
  private static final int LONGEST = 20_000;

  /** What happened. */
  public enum Kind {
    CHUNK,
    READ,
    MAPPED,
    COMBINED,
    REDUCED,
    WRITTEN
  }

  public void writeTo(DataOutput out) throws IOException {
    out.writeUTF(kind.name());
    out.writeInt(job);
    for (long value : new long[] {id, parent, number, shared, group}) {
      out.writeLong(value);
    }
    for (String value : List.of(label, key, text)) {
      out.writeUTF(value.substring(0, Math.min(LONGEST, value.length())));
    }
  }

  public static TraceEvent readFrom(DataInput in) throws IOException {
    return new TraceEvent(
        Kind.valueOf(in.readUTF()),
        in.readInt(),
        in.readLong(),
        in.readLong(),
        in.readLong(),
        in.readLong(),
        in.readLong(),
        in.readUTF(),
        in.readUTF(),
        in.readUTF());
  }
}
