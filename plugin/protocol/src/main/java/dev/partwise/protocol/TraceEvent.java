package dev.partwise.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.Consumer;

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

  private static final int LONGEST_TEXT = 20_000;
  private static final int FIXED_BYTES = 1 + 4 * Integer.BYTES + 5 * Long.BYTES;

  /** A character takes up to three bytes. */
  private static final int LONGEST_EVENT = FIXED_BYTES + 3 * 3 * LONGEST_TEXT;

  private static final Kind[] KINDS = Kind.values();

  /** What happened. */
  public enum Kind {
    CHUNK,
    READ,
    MAPPED,
    COMBINED,
    REDUCED,
    WRITTEN
  }

  /** Returns the event as it stands in a file. */
  @SuppressWarnings("EnumOrdinal") // The file lives no longer than one build.
  public byte[] toBytes() {
    byte[][] texts = {bytesOf(label), bytesOf(key), bytesOf(text)};
    ByteBuffer out =
        ByteBuffer.allocate(FIXED_BYTES + texts[0].length + texts[1].length + texts[2].length);
    out.put((byte) kind.ordinal())
        .putInt(job)
        .putLong(id)
        .putLong(parent)
        .putLong(number)
        .putLong(shared)
        .putLong(group);
    for (byte[] each : texts) {
      out.putInt(each.length).put(each);
    }
    return out.array();
  }

  /** Passes each event of a file to an action, in their order. */
  public static void readAll(Path file, Consumer<TraceEvent> action) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer in = ByteBuffer.allocate(4 * LONGEST_EVENT);
      for (boolean ended = false; !ended; in.compact()) {
        ended = channel.read(in) < 0;
        in.flip();
        while (in.remaining() >= (ended ? 1 : LONGEST_EVENT)) {
          action.accept(
              new TraceEvent(
                  KINDS[in.get()],
                  in.getInt(),
                  in.getLong(),
                  in.getLong(),
                  in.getLong(),
                  in.getLong(),
                  in.getLong(),
                  textIn(in),
                  textIn(in),
                  textIn(in)));
        }
      }
    }
  }

  private static byte[] bytesOf(String text) {
    return text.substring(0, Math.min(LONGEST_TEXT, text.length())).getBytes(UTF_8);
  }

  private static String textIn(ByteBuffer in) {
    int length = in.getInt();
    in.position(in.position() + length);
    return length == 0
        ? ""
        : new String(in.array(), in.arrayOffset() + in.position() - length, length, UTF_8);
  }
}
