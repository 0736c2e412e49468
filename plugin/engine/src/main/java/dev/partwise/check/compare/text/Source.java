package dev.partwise.check.compare.text;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.HiddenValues;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A file, and how its lines are read.
 *
 * @param form what has to be the same on the other side of a comparison, besides the lines
 */
public record Source(TextFile file, Set<Adjustment> adjustments, List<String> form) {
  /** A way in which the lines that are read differ from the bytes of the file. */
  public enum Adjustment {
    SKIP_BOM,
    DROP_CR,
    /** A last line without a line break is read as if it had CRLF. */
    RESTORE_CR,
    /** Lines are read without their {@link HiddenValues}. */
    DROP_HIDDEN
  }

  /** Returns a file of the output, with all that tells it from another. */
  public static Source exact(TextFile file, List<String> form) {
    return new Source(file, Set.of(), form);
  }

  /** Returns a file of the output as rules see it: its lines, and nothing that those hide. */
  public static Source shown(ScannedFile file) {
    return exact(requireNonNull(file.text()), List.of())
        .with(Adjustment.DROP_HIDDEN, !file.types().isEmpty());
  }

  /** Returns text whose line ends do not matter. */
  public static Source ofText(TextFile file) {
    return new Source(file, Set.of(Adjustment.DROP_CR), List.of());
  }

  /**
   * Returns an expected file without what git or an editor may have added. What the job itself
   * wrote in {@code actual} is content, and stays.
   */
  public static Source forgiving(TextFile file, List<String> form, List<Source> actual) {
    List<TextFile> written = actual.stream().map(Source::file).toList();
    return exact(file, form)
        .with(Adjustment.SKIP_BOM, file.bom() && written.stream().noneMatch(TextFile::bom))
        .with(Adjustment.DROP_CR, file.crlf() && written.stream().noneMatch(TextFile::crlf))
        .with(
            Adjustment.RESTORE_CR, written.stream().anyMatch(each -> each.ending().equals("\r\n")));
  }

  public Source withoutHidden() {
    return with(Adjustment.DROP_HIDDEN, true);
  }

  public boolean has(Adjustment adjustment) {
    return adjustments.contains(adjustment);
  }

  public long lines() {
    return has(Adjustment.SKIP_BOM) && file.bytes() == TextFile.BOM.length() ? 0 : file.lines();
  }

  private Source with(Adjustment adjustment, boolean applies) {
    if (!applies) {
      return this;
    }
    Set<Adjustment> all = EnumSet.of(adjustment);
    all.addAll(adjustments);
    return new Source(file, all, form);
  }
}
