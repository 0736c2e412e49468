package dev.partwise.goal.trace;

import dev.partwise.protocol.TraceEvent;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects and formats the traced records of one MapReduce job. For each step, such as input, map
 * and reduce, it keeps up to 50 records and counts the rest.
 */
final class TracedSteps {
  static final int SHOWN = 50;
  private static final int LONGEST = 200;
  private static final int COLUMN = 14;

  private final Map<Long, TraceEvent> chunks;
  private final Map<TraceEvent.Kind, List<TraceEvent>> shown = new EnumMap<>(TraceEvent.Kind.class);
  private final Map<TraceEvent.Kind, Long> counts = new EnumMap<>(TraceEvent.Kind.class);

  /** For each input record that is shown, whether the mapper wrote anything for it. */
  private final Map<Long, Boolean> fruitful = new HashMap<>();

  private final Map<Long, Extremes> extremes = new HashMap<>();

  /**
   * The score that {@link SharedWords} gave to each record that will be printed, by the record's
   * id.
   */
  private final Map<Long, Double> scores = new HashMap<>();

  private @Nullable TraceEvent lastRead;
  private long read;

  TracedSteps(Map<Long, TraceEvent> chunks) {
    this.chunks = chunks;
  }

  /**
   * Counts an event, such as a mapper writing a record. Keeps the event for printing if its score
   * is among the highest so far in its step, such as map or reduce.
   *
   * @param onPath whether the event is connected to a record that the user asked to trace
   * @param score how closely the event resembles the text that {@code hadoop.match} found
   */
  void add(TraceEvent event, boolean onPath, double score) {
    TraceEvent.Kind kind = event.kind();
    read += kind == TraceEvent.Kind.READ ? 1 : 0;
    if (kind != TraceEvent.Kind.READ) {
      fruitful.replace(event.parent(), true);
    }
    boolean belowAHiddenLine =
        kind == TraceEvent.Kind.MAPPED
            && !isOfNoRecord(event)
            && !fruitful.containsKey(event.parent());
    if (onPath) {
      counts.merge(kind, 1L, Long::sum);
      if (!belowAHiddenLine) {
        keep(
            event,
            kind == TraceEvent.Kind.MAPPED ? scores.getOrDefault(event.parent(), 0.0) : score);
      }
    }
  }

  /**
   * Inserts an event into the list for its step, such as map or reduce, which is sorted by score.
   * If the list is then too long, drops the event with the lowest score.
   */
  private void keep(TraceEvent event, double score) {
    List<TraceEvent> step = of(event.kind());
    int place = step.size();
    while (place > 0 && scoreOf(step.get(place - 1)) < score) {
      place--;
    }
    if (place == SHOWN) {
      return;
    }
    step.add(place, event);
    scores.put(event.id(), score);
    if (event.kind() == TraceEvent.Kind.READ) {
      fruitful.put(event.id(), false);
    }
    if (step.size() > SHOWN) {
      long dropped = step.remove(SHOWN).id();
      scores.remove(dropped);
      fruitful.remove(dropped);
      of(TraceEvent.Kind.MAPPED).removeIf(output -> output.parent() == dropped);
    }
  }

  private double scoreOf(TraceEvent event) {
    return scores.getOrDefault(event.id(), 0.0);
  }

  /** Returns the ids of the calls of {@code reduce} that will be shown. */
  Stream<Long> calls() {
    return of(TraceEvent.Kind.REDUCED).stream().map(TraceEvent::id);
  }

  /**
   * Finds the smallest and the largest value of each call of {@code reduce} that will be shown.
   * Must be called with every event, in a second pass after {@link #add}.
   *
   * @param callOfKey maps the id of a key in a partition to the id of the call that received the
   *     key
   */
  void weigh(TraceEvent event, Map<Long, Long> callOfKey) {
    lastRead = event.kind() == TraceEvent.Kind.READ ? event : lastRead;
    Long call = event.kind() == TraceEvent.Kind.MAPPED ? callOfKey.get(event.group()) : null;
    if (call != null) {
      TraceEvent input = lastRead != null && lastRead.id() == event.parent() ? lastRead : event;
      extremes
          .computeIfAbsent(call, any -> new Extremes(event.text(), input))
          .add(event.text(), input);
    }
  }

  List<String> lines(String title) {
    List<String> lines =
        new ArrayList<>(
            List.of(
                title
                    + "  "
                    + Words.number(count(TraceEvent.Kind.READ))
                    + " of "
                    + Words.count(read, "input record"),
                ""));
    of(TraceEvent.Kind.READ)
        .sort(
            Comparator.comparingDouble(this::scoreOf)
                .reversed()
                .thenComparing(input -> chunkOf(input).label())
                .thenComparingLong(this::numberOf));
    for (TraceEvent input : of(TraceEvent.Kind.READ)) {
      lines.add(row(placeOf(input), cut(input.text())));
      of(TraceEvent.Kind.MAPPED).stream()
          .filter(output -> output.parent() == input.id())
          .forEach(output -> lines.add(row("  map", mapped(output))));
      if (!fruitful.getOrDefault(input.id(), true)) {
        lines.add("    the mapper wrote nothing for this line");
      }
    }
    of(TraceEvent.Kind.MAPPED).stream()
        .filter(TracedSteps::isOfNoRecord)
        .forEach(output -> lines.add(row(output.label(), mapped(output) + origin(output, ""))));
    endStep(lines, TraceEvent.Kind.READ, "more input record");
    endStep(lines, TraceEvent.Kind.MAPPED, "more map output record");
    for (TraceEvent.Kind kind : List.of(TraceEvent.Kind.COMBINED, TraceEvent.Kind.REDUCED)) {
      for (TraceEvent call : of(kind)) {
        lines.add(row(call.label(), call.key() + "  " + call.text()));
        Extremes values = kind == TraceEvent.Kind.REDUCED ? extremes.get(call.id()) : null;
        if (values != null) {
          values
              .worthShowing()
              .forEach(
                  (label, value) ->
                      lines.add(row("  " + label, cut(value.text()) + sourceOf(value.input()))));
        }
      }
      endStep(lines, kind, "more call");
    }
    of(TraceEvent.Kind.WRITTEN)
        .forEach(
            output ->
                lines.add(row(output.label(), cut(output.text()) + origin(output, output.key()))));
    endStep(lines, TraceEvent.Kind.WRITTEN, "more output record");
    if (count(TraceEvent.Kind.MAPPED) > 0 && count(TraceEvent.Kind.REDUCED) == 0) {
      lines.addAll(List.of("  no reducer was called with these keys", ""));
    }
    return lines;
  }

  private void endStep(List<String> lines, TraceEvent.Kind kind, String noun) {
    long rest = count(kind) - of(kind).size();
    if (rest > 0) {
      boolean ranked =
          kind != TraceEvent.Kind.MAPPED && of(kind).stream().anyMatch(event -> scoreOf(event) > 0);
      lines.add(
          "  and "
              + Words.count(rest, noun)
              + (ranked ? " (those that share text with the match are shown first)" : ""));
    }
    boolean goesOn = kind == TraceEvent.Kind.READ || kind == TraceEvent.Kind.COMBINED;
    if (!goesOn && !lines.get(lines.size() - 1).isEmpty()) {
      lines.add("");
    }
  }

  private static String mapped(TraceEvent output) {
    return output.key() + "  " + cut(output.text()) + "   to reducer " + output.number();
  }

  private static boolean isOfNoRecord(TraceEvent event) {
    return event.parent() == TraceEvent.WHOLE_TASK || event.parent() == TraceEvent.SET_UP;
  }

  private static String origin(TraceEvent event, String task) {
    if (!isOfNoRecord(event)) {
      return "";
    }
    return (event.parent() == TraceEvent.SET_UP
            ? "   before the first record"
            : "   from the whole task")
        + (task.isEmpty() ? "" : ", " + task);
  }

  private static String row(String label, String text) {
    return "  " + label + " ".repeat(Math.max(2, COLUMN - label.length())) + text;
  }

  private static String cut(String text) {
    return text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
  }

  private String sourceOf(TraceEvent input) {
    return input.kind() == TraceEvent.Kind.READ
        ? "   from " + placeOf(input) + "  " + cut(input.text())
        : origin(input, input.label());
  }

  private String placeOf(TraceEvent input) {
    return chunkOf(input).label() + chunkOf(input).key() + numberOf(input);
  }

  private TraceEvent chunkOf(TraceEvent input) {
    return chunks.getOrDefault(input.parent(), input);
  }

  private long numberOf(TraceEvent input) {
    return chunkOf(input).number() + input.number();
  }

  private List<TraceEvent> of(TraceEvent.Kind kind) {
    return shown.computeIfAbsent(kind, unused -> new ArrayList<>());
  }

  private long count(TraceEvent.Kind kind) {
    return counts.getOrDefault(kind, 0L);
  }
}
