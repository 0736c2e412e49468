package dev.partwise.check.failure;

import dev.partwise.protocol.hook.Detects;
import java.util.Comparator;

/**
 * The properties of one kind of finding (an error or a warning), as declared in the {@link Detects}
 * annotation of its check.
 */
record FindingKind(String id, int rank, boolean localOnly, Detects.Shown shown) {
  static final Comparator<FindingKind> BY_RANK =
      Comparator.comparingInt(FindingKind::rank).thenComparing(FindingKind::id);

  static FindingKind of(Detects declared) {
    return new FindingKind(declared.id(), declared.rank(), declared.localOnly(), declared.shown());
  }
}
