package dev.partwise.check.rule;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the violations of one rule. It keeps the first few, and counts them all. */
final class Breaches {
  private static final int SHOWN = 8;

  private final List<Detail> first = new ArrayList<>();
  private long count;

  void add(String place) {
    add(new Detail.Text(place));
  }

  void add(OutputLine line) {
    if (count++ < SHOWN) {
      first.add(Detail.Line.ofRaw(line.place(), line.raw()));
    }
  }

  private void add(Detail detail) {
    if (count++ < SHOWN) {
      first.add(detail);
    }
  }

  /** Appends the violations that were found in a later file. */
  void addAll(Breaches later) {
    later.first.forEach(this::add);
    count += later.count - later.first.size();
  }

  boolean any() {
    return count > 0;
  }

  String count(String noun) {
    return Words.count(count, noun);
  }

  Finding failure(String id, String what, @Nullable String fix) {
    List<Detail> details = new ArrayList<>(first);
    if (count > SHOWN) {
      details.add(new Detail.Text("... and " + Words.number(count - SHOWN) + " more"));
    }
    return Finding.failure(id, what, details, fix);
  }
}
