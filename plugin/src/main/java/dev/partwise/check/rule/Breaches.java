package dev.partwise.check.rule;

import dev.partwise.check.Finding;
import dev.partwise.check.text.Raw;
import dev.partwise.check.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places at which one rule does not hold: the first few, and how many there are. */
final class Breaches {
  private static final int SHOWN = 8;

  private final List<String> first = new ArrayList<>();
  private long count;

  void add(String place) {
    if (count++ < SHOWN) {
      first.add(place);
    }
  }

  void add(Line line) {
    add(count < SHOWN ? line.place() + "  " + Raw.excerpt(line.raw()) : "");
  }

  /** Appends those of a later file. */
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
    List<String> details = new ArrayList<>(first);
    if (count > SHOWN) {
      details.add("... and " + Words.number(count - SHOWN) + " more");
    }
    return Finding.failure(id, what, details, fix);
  }
}
