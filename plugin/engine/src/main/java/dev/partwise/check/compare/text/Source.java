package dev.partwise.check.compare.text;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.HiddenValues;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A file, and how its lines are read for a comparison or a rule.
 *
 * @param form the file's record types or line endings, which must equal those of the file that it
 *     is compared with
 */
public record Source(TextFile file, Set<Adjustment> adjustments, List<String> form) {
  /** A change that is applied to the file's bytes while its lines are read. */
  public enum Adjustment {
    SKIP_BOM,
    DROP_CR,
    /** If the file's last line has no line break, it is read as if it ended with CRLF. */
    RESTORE_CR,
    /**
     * Each line is read without the field values that were appended to the record's text when it
     * was decoded; see {@link HiddenValues}.
     */
    DROP_HIDDEN
  }

  /** Returns a source that reads the file unchanged, so that every difference counts. */
  public static Source exact(TextFile file, List<String> form) {
    return new Source(file, Set.of(), form);
  }

  /**
   * Returns a source that reads an output file for the job's rules. Rules see only each record's
   * text, and not the field values that are appended to it for comparisons.
   */
  public static Source shown(ScannedFile file) {
    return exact(requireNonNull(file.text()), List.of())
        .with(Adjustment.DROP_HIDDEN, !file.types().isEmpty());
  }

  /** Returns a source that treats CRLF and LF line endings alike. */
  public static Source ofText(TextFile file) {
    return new Source(file, Set.of(Adjustment.DROP_CR), List.of());
  }

  /**
   * Returns a source that reads an expected file without its byte order mark and carriage returns,
   * which git or an editor may have added. The mark and the carriage returns are kept if the job's
   * output, {@code actual}, has them too.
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
