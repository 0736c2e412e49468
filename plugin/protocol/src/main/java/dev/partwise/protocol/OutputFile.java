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

  /** Where a check finds the file's content, or why the content is not available. */
  public sealed interface Content extends Serializable {
    /**
     * The file needs no decoding. Its bytes, which may or may not be text, are in the local {@code
     * file}.
     */
    record Plain(String file, Origin origin) implements Content {
      public Plain(String file) {
        this(file, Origin.UNKNOWN);
      }
    }

    /**
     * The file is compressed or contains binary records, and was decoded into lines in the local
     * {@code file}.
     *
     * @param types the format and the types of the records, one fact per line; empty for compressed
     *     text
     * @param json whether each line is a record as JSON
     * @param expected the corresponding file in {@code expected/}, also decoded; null if there is
     *     none or it needs no decoding
     */
    record Decoded(String file, List<String> types, boolean json, @Nullable Decoded expected)
        implements Content {}

    /** The file could not be decoded, for example because it is a truncated {@code .gz}. */
    record Unreadable(String cause) implements Content {}

    /** The file was not downloaded from the cluster, because no check reads it. */
    record NotFetched() implements Content {}
  }

  /**
   * What is known about how a {@link Plain} output file was written.
   *
   * @param isText whether a text output format wrote the file. If so, the file is treated as text
   *     whatever its bytes are.
   * @param types the types of the records; only given if {@link HiddenValues} has appended values
   *     to the lines
   * @param handed the records that were passed to the file's record writer, if the run saved them
   */
  public record Origin(boolean isText, List<String> types, @Nullable Handed handed)
      implements Serializable {
    public static final Origin UNKNOWN = new Origin(false, List.of(), null);
    public static final Origin TEXT = new Origin(true, List.of(), null);
  }

  /**
   * The records that a task passed to one record writer, stored as lines in the local {@code file}.
   *
   * @param name the label for these records in messages. Like an output file's name, it contains
   *     the task number.
   */
  public record Handed(String name, String file) implements Serializable {}
}
