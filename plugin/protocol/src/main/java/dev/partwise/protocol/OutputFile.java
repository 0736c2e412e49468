package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file in a job's output.
 *
 * @param name its path below the output folder, with {@code /} between the parts
 * @param bytes its size as the job wrote it
 * @param task the number of the task that wrote it, if that is known
 */
public record OutputFile(String name, long bytes, Content content, @Nullable Integer task)
    implements Serializable {

  /** How a check gets at what the file holds. */
  public sealed interface Content extends Serializable {
    /** The file's own bytes, text or not, are in the local {@code file}. */
    record Plain(String file, Origin origin) implements Content {
      public Plain(String file) {
        this(file, Origin.UNKNOWN);
      }
    }

    /**
     * It is compressed or holds binary records, and its lines are in the local {@code file}.
     *
     * @param types the format and the types of its records, one fact in a line; none for compressed
     *     text
     * @param json whether each line is a record as JSON
     * @param expected the file of the same name in {@code expected/}, if that is encoded too
     */
    record Decoded(String file, List<String> types, boolean json, @Nullable Decoded expected)
        implements Content {}

    /** It could not be decoded: a truncated {@code .gz}, say. */
    record Unreadable(String cause) implements Content {}

    /** It was left on the cluster, as no check reads it. */
    record NotFetched() implements Content {}
  }

  /**
   * What is known of how a plain file was written.
   *
   * @param isText whether a text format wrote it, which makes it text whatever its bytes
   * @param types what its lines are, if they are followed by {@link HiddenValues}
   * @param handed the records that its writer got, if the run has kept them
   */
  public record Origin(boolean isText, List<String> types, @Nullable Handed handed)
      implements Serializable {
    public static final Origin UNKNOWN = new Origin(false, List.of(), null);
    public static final Origin TEXT = new Origin(true, List.of(), null);
  }

  /**
   * The records that a task handed to one writer, as lines in the local {@code file}.
   *
   * @param name what messages call them, with the number of the task as a file's name has it
   */
  public record Handed(String name, String file) implements Serializable {}
}
