package dev.partwise.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * One step of a record's way through a job, such as being read, mapped or reduced. The job's JVM
 * writes these events, and the links between their ids, to files in {@link #FOLDER}.
 *
 * <p>A chunk is the part of one input file that a map task reads. Each chunk has an event of the
 * kind {@code CHUNK}.
 *
 * @param parent the id of the event that directly led to this one. The parent of an input record is
 *     its chunk.
 * @param number for {@code READ}, the record's position in its chunk; for {@code WRITTEN}, its
 *     position in the output file; for {@code MAPPED}, its partition; for {@code CHUNK}, how many
 *     records precede the chunk in the file
 * @param shared an id that identifies a key within one task. It links a map output record to a call
 *     of the combiner.
 * @param group an id that identifies a key within one partition. It links a map output record to a
 *     call of the reducer.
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

  /**
   * The name of a marker file that says that the trace was too large to keep. It is written instead
   * of the trace if there are more than {@link #MOST_LINKS} links between events.
   */
  public static final String TOO_LARGE = "too-large";

  /** The parent id of an event that comes from the task as a whole, not from one input record. */
  public static final long WHOLE_TASK = 1;

  public static final long SET_UP = 2;

  /** The most values that are recorded for one call of a reducer or combiner. */
  public static final int VALUES_SHOWN = 10;

  /**
   * The maximum number of links between the events of a trace. The limit exists because links are
   * looked up in a memory-mapped file, which cannot exceed 2 GB.
   */
  public static final long MOST_LINKS = 50_000_000;

  private static final int LONGEST_TEXT = 20_000;
  private static final int FIXED_BYTES = 1 + 4 * Integer.BYTES + 5 * Long.BYTES;

  /**
   * The maximum size of a stored event in bytes. An event has three strings, and each character
   * takes up to three bytes.
   */
  private static final int LONGEST_EVENT = FIXED_BYTES + 3 * 3 * LONGEST_TEXT;

  private static final Kind[] KINDS = Kind.values();

  /** The kind of step that an event records. */
  public enum Kind {
    CHUNK,
    READ,
    MAPPED,
    COMBINED,
    REDUCED,
    WRITTEN
  }

  /** Returns the event in the binary form in which it is stored. */
  @SuppressWarnings("EnumOrdinal") // Ordinals are safe: one build writes and reads the file.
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

  /** Passes each event in a trace file to the action, in order. */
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
