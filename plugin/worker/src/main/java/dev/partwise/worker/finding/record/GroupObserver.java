package dev.partwise.worker.finding.record;

import dev.partwise.worker.finding.probe.ValuePasses;
import dev.partwise.worker.output.DisplayText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts, for each key of a reducer or combiner, how often the code reaches the end of the values.
 */
final class GroupObserver {
  private static final int MOST_ENDS = 6;

  private final ValuePasses passes;
  private List<Throwable> stacks = new ArrayList<>();
  private @Nullable String key;
  private boolean inGroup;
  private int ends;

  GroupObserver(ValuePasses passes) {
    this.passes = passes;
  }

  void beginGroup(@Nullable Object next) {
    endGroup();
    if (passes.isSuspect()) {
      inGroup = true;
      key = next != null && passes.wantsStacks() ? DisplayText.show(next) : null;
    }
  }

  void usedUp() {
    if (inGroup && ++ends <= MOST_ENDS && key != null) {
      stacks.add(new Throwable());
    }
  }

  /**
   * Called when the code resets a {@code MarkableIterator}, after which reading the values again is
   * correct.
   */
  void rewound() {
    passes.clear();
  }

  void endGroup() {
    if (!inGroup) {
      return;
    }
    if (ends < 2) {
      passes.clear();
    } else if (key != null) {
      passes.add(key, stacks);
    }
    stacks = new ArrayList<>();
    inGroup = false;
    ends = 0;
  }
}
