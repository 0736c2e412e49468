package dev.partwise.check.compare;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.TextFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file of the output, paired with the file of the same name in {@code expected/}. Either may be
 * missing.
 *
 * @param storedName the file's name in {@code expected/}
 * @param encodedName the name of the expected file if that file is compressed or binary; null if it
 *     is stored as text
 * @param form the record types or line endings that {@code expected/} lists for the file
 * @param byLinesAlone whether only the lines were compared, because {@code expected/} does not list
 *     the file's record types or line endings
 * @param same whether the file matches. If several files are compared as one, all of them must
 *     match.
 */
public record Pairing(
    String storedName,
    @Nullable ScannedFile actual,
    @Nullable TextFile expected,
    @Nullable String encodedName,
    List<String> form,
    boolean byLinesAlone,
    boolean same) {

  /** Returns the name that the job gives the file. */
  public String name() {
    return actual == null ? storedName : actual.name();
  }
}
