package dev.partwise.check.compare.lines;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.sort.Entry;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds matches for the lines that were left unmatched when two sorted outputs were merged. If
 * numbers may differ by a tolerance, or some fields are masked, no sort order puts every line next
 * to its match. So this class buffers the lines that have the same text around their numbers, and
 * pairs them by bipartite matching.
 */
final class Rematch implements Pairs {
  /**
   * The most bytes of lines to buffer for matching. This is enough for a few thousand short lines
   * from each output.
   */
  private static final int WINDOW = 2 << 20;

  /**
   * Once this many lines are unmatched, the outputs certainly differ and the search for matches is
   * no longer worth its time.
   */
  private static final int HOPELESS = 1000;

  private final LineEquality equality;

  private final Pairs next;
  private final List<Node> expected = new ArrayList<>();
  private final List<Node> actual = new ArrayList<>();
  private String shape = "\n";
  private long weight;
  private long unpaired;

  Rematch(LineEquality equality, Pairs next) {
    this.equality = equality;

    this.next = next;
  }

  @Override
  public void paired(Entry wanted, Entry found) throws IOException {
    makeRoom(wanted);
    hold(wanted, expected).join(hold(found, actual));
  }

  @Override
  public void missing(Entry wanted) throws IOException {
    makeRoom(wanted);
    hold(wanted, expected);
  }

  @Override
  public void extra(Entry found) throws IOException {
    makeRoom(found);
    hold(found, actual);
  }

  /**
   * Pairs up the buffered lines as far as possible, and then reports each of them as paired,
   * missing or extra.
   */
  void finish() throws IOException {
    releasePairs();
    releaseRest();
  }

  private void makeRoom(Entry entry) throws IOException {
    if (!shape.regionMatches(0, entry.key(), 0, shape.indexOf('\n') + 1)) {
      finish();
      shape = entry.key();
    } else if (weight > WINDOW) {
      releasePairs();
      if (weight > WINDOW / 2) {
        releaseRest();
      }
    }
  }

  private Node hold(Entry entry, List<Node> side) {
    Node node = new Node(entry);
    side.add(node);
    weight += entry.weight();
    return node;
  }

  private void releasePairs() throws IOException {
    if (unpaired < HOPELESS && actual.stream().anyMatch(node -> node.partner == null)) {
      for (Node node : expected) {
        if (node.partner == null) {
          augment(node);
        }
      }
    }
    for (Node node : expected) {
      if (node.partner != null) {
        next.paired(node.entry, node.partner.entry);
        weight -= node.entry.weight() + node.partner.entry.weight();
      }
    }
    expected.removeIf(node -> node.partner != null);
    actual.removeIf(node -> node.partner != null);
  }

  private void releaseRest() throws IOException {
    for (Node node : expected) {
      next.missing(node.entry);
    }
    for (Node node : actual) {
      next.extra(node.entry);
    }
    unpaired += expected.size() + actual.size();
    expected.clear();
    actual.clear();
    weight = 0;
  }

  /**
   * Tries to find a match for the unmatched line {@code start} by reassigning other lines' matches,
   * in a breadth-first search for an augmenting path. Lines that a failed search visited are not
   * visited again, because no later search can succeed through them.
   */
  private void augment(Node start) {
    List<Node> reached = new ArrayList<>();
    Deque<Node> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      Node wanted = queue.remove();
      for (Node found : actual) {
        if (found.reachedFrom != null || !alike(wanted, found)) {
          continue;
        }
        found.reachedFrom = wanted;
        reached.add(found);
        if (found.partner == null) {
          swapBackFrom(found);
          reached.forEach(node -> node.reachedFrom = null);
          return;
        }
        queue.add(found.partner);
      }
    }
  }

  private static void swapBackFrom(Node free) {
    Node found = free;
    while (found != null) {
      Node wanted = requireNonNull(found.reachedFrom);
      Node former = wanted.partner;
      wanted.join(found);
      found = former;
    }
  }

  private boolean alike(Node wanted, Node found) {
    Tolerance tolerance = equality.tolerance();
    return (tolerance == null || tolerance.mayBeAlike(numbers(wanted), numbers(found)))
        && equality.alike(wanted.entry, found.entry);
  }

  private double[] numbers(Node node) {
    if (node.numbers.length == 0) {
      node.numbers = Tolerance.leadingNumbers(equality.masked(node.entry.line()));
    }
    return node.numbers;
  }

  private static final class Node {
    final Entry entry;
    double[] numbers = {};
    @Nullable Node partner;
    @Nullable Node reachedFrom;

    Node(Entry entry) {
      this.entry = entry;
    }

    void join(Node other) {
      partner = other;
      other.partner = this;
    }
  }
}
