package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.hook.Detects;
import java.util.List;

/**
 * One kind of fault that a run is checked for. The engine's own are marked with {@link Detects}.
 */
interface Fault {
  List<Finding> find(ExaminedRun run);

  default FindingKind kind() {
    return FindingKind.of(getClass().getAnnotation(Detects.class));
  }

  /** Returns the id of its findings. */
  default String id() {
    return kind().id();
  }

  /** Whether this fault is why the exception was thrown, so that it needs no second finding. */
  default boolean caused(Thrown thrown) {
    return false;
  }
}
