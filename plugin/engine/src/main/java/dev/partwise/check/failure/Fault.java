package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.hook.Detects;
import java.util.List;

/**
 * A built-in check for one kind of mistake in a job. Each implementation declares the id of its
 * findings with a {@link Detects} annotation.
 */
interface Fault {
  List<Finding> find(ExaminedRun run);

  default FindingKind kind() {
    return FindingKind.of(getClass().getAnnotation(Detects.class));
  }

  /** Returns the id of the findings that this check reports. */
  default String id() {
    return kind().id();
  }

  /** Whether this fault caused the exception, so that the exception needs no finding of its own. */
  default boolean caused(Thrown thrown) {
    return false;
  }
}
