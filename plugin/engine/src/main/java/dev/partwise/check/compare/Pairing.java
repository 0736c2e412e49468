package dev.partwise.check.compare;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.TextFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One name in the output, in {@code expected/} or in both.
 *
 * @param storedName its name in {@code expected/}
 * @param encodedName the name under which {@code expected/} holds it undecoded, if it does
 * @param form what {@code expected/} says of its types and line ends
 * @param byLinesAlone whether it has types or line ends on which {@code expected/} is silent
 * @param same whether it, and any file that it is joined with, is as expected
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
