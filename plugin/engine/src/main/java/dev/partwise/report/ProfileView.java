package dev.partwise.report;

import dev.partwise.check.Verdict;
import dev.partwise.protocol.HotLines;
import dev.partwise.protocol.JobFlow;
import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.RecordSummary;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.wording.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The figures of a profiled run, as the console and {@code profile.html} show them. The template
 * calls these methods by name.
 */
record ProfileView(Verdict verdict, HotLines hot) {
  /**
   * If the profiler sampled less time than this, the slowest lines of code are not listed, because
   * their ranking would be mostly chance.
   */
  private static final Duration ENOUGH_SAMPLES = Duration.ofMillis(200);

  private static final double SMALLEST_SHARE = 0.02;
  private static final int MOST_REDUCER_BARS = 40;

  /**
   * One row of a table on the page.
   *
   * @param width the length of the bar, in percent
   * @param alarming whether the bar is drawn in the colour of a failure
   */
  record Bar(String label, String figure, long width, boolean alarming) {}

  /** A bar chart in the HTML report, drawn as a table with one bar in each row. */
  record Bars(String heading, List<Bar> rows) {}

  /** Returns the profile of a job's run, or null if the job was not profiled. */
  static @Nullable ProfileView of(Verdict verdict) {
    List<HotLines> hot = verdict.outcome().observations(HotLines.class);
    boolean hasFigures =
        !hot.isEmpty() && !verdict.outcome().observations(JobProfile.class).isEmpty();
    return hasFigures && verdict.outcome().outsideChange().isEmpty()
        ? new ProfileView(verdict, hot.get(0))
        : null;
  }

  List<Job> jobs() {
    return verdict.outcome().observations(JobProfile.class).stream()
        .map(profile -> new Job(verdict.outcome(), profile))
        .toList();
  }

  /**
   * Returns the lines of code that took the most time, each with its share of all the time that the
   * profiler sampled.
   */
  List<Bar> hotLines() {
    List<Bar> bars = new ArrayList<>();
    for (HotLines.Line line : hot.lines()) {
      double share = (double) line.time().toNanos() / hot.sampled().toNanos();
      if (share >= SMALLEST_SHARE && hot.sampled().compareTo(ENOUGH_SAMPLES) >= 0) {
        bars.add(
            new Bar(
                line.place() + (line.library() == null ? "" : ", mostly in " + line.library()),
                percent(share),
                Math.round(share * 100),
                false));
      }
    }
    return bars;
  }

  /**
   * Returns a sentence that explains why the list of the slowest lines of code is empty or
   * unreliable, or null if it is neither.
   */
  @Nullable String hotLinesRemark() {
    if (hot.obstacle() != null) {
      return "Not measured, because Java Flight Recorder failed: " + hot.obstacle();
    }
    Duration tasks =
        jobs().stream()
            .map(job -> job.profile().phases())
            .map(phases -> phases.map().plus(phases.sortAndShuffle()).plus(phases.reduce()))
            .reduce(Duration.ZERO, Duration::plus);
    if (tasks.toSeconds() >= 1 && hot.sampled().multipliedBy(2).compareTo(tasks) < 0) {
      return "The samples cover only "
          + ReportText.seconds(hot.sampled())
          + " of the "
          + ReportText.seconds(tasks)
          + " that the tasks took, so a slow line may be missing or have too small a share. Java Flight Recorder loses samples on a busy machine, and in methods such as Math.sin and Math.pow.";
    }
    if (hot.sampled().compareTo(ENOUGH_SAMPLES) < 0) {
      return "The run was too short to tell. Use a larger input.";
    }
    return hotLines().isEmpty()
        ? "No line of your code took " + percent(SMALLEST_SHARE) + " of the time."
        : null;
  }

  /** Returns the path of the Java Flight Recorder file, or null if there is none. */
  @Nullable String recording() {
    return hot.obstacle() == null
        ? verdict.plan().folder().resolve(HotLines.RECORDING).toString()
        : null;
  }

  String caveat() {
    return "These figures hold for an input of this size. A larger input can have larger keys and need more memory.";
  }

  private static String percent(double share) {
    return share > 0 && share < 0.005 ? "<1%" : Math.round(share * 100) + "%";
  }

  /** The figures of one of the jobs that the driver submitted. */
  record Job(Outcome outcome, JobProfile profile) {
    /**
     * Returns the heading for this Hadoop job, or null if it needs none because the driver
     * submitted no other job.
     */
    @Nullable String title() {
      List<SubmittedJob> all = outcome.jobs();
      String name = profile.job() < all.size() ? all.get(profile.job()).name() : "";
      return all.size() < 2
          ? null
          : "Job "
              + (profile.job() + 1)
              + " of "
              + all.size()
              + (name.isBlank() ? "" : ", " + name);
    }

    /** Returns how much the mappers read, such as {@code 500 lines}. */
    String read() {
      return Words.count(recordsRead(), unit());
    }

    private long recordsRead() {
      return outcome.observations(JobFlow.class).stream()
          .filter(flow -> flow.job() == profile.job())
          .flatMap(flow -> flow.maps().stream())
          .mapToLong(JobFlow.MapTask::read)
          .sum();
    }

    /**
     * Returns a sentence that says for how many input records the mapper wrote nothing. Returns
     * null if there are no such records, or if the mapper writes all its output in {@code
     * cleanup()}.
     */
    @Nullable String dropped() {
      RecordSummary.Step map = summary().map(RecordSummary::map).orElse(RecordSummary.Step.NONE);
      if (map.fruitless() == 0 || (map.afterTheLast() > 0 && map.afterTheLast() == map.wrote())) {
        return null;
      }
      // A mapper that aggregates in memory writes several records at once, or writes in cleanup().
      boolean mayAggregate =
          map.afterTheLast() > 0 || map.wrote() > recordsRead() - map.fruitless();
      String amount = Words.count(map.fruitless(), unit());
      return (mayAggregate
              ? "The mapper either dropped or aggregated in memory " + amount
              : "The mapper dropped " + amount)
          + (map.firstFruitless().isEmpty() ? "." : ", such as " + map.firstFruitless());
    }

    List<Bar> keys() {
      List<Bar> bars = new ArrayList<>();
      // A partitioner can send one key to several reducers. Only its largest part is then shown.
      Map<String, List<RecordSummary.Group>> byKey =
          summary().map(RecordSummary::largest).orElse(List.of()).stream()
              .collect(
                  Collectors.groupingBy(
                      RecordSummary.Group::key, LinkedHashMap::new, Collectors.toList()));
      for (List<RecordSummary.Group> parts : byKey.values()) {
        RecordSummary.Group key = parts.get(0);
        double share = (double) key.values() / Math.max(1, profile.values());
        bars.add(
            new Bar(
                key.key().isBlank() ? "\"" + key.key() + "\"" : key.key(),
                Words.count(key.values(), "value")
                    + ", "
                    + percent(share)
                    + " of all"
                    + (parts.size() > 1
                        ? ", in the largest of several reduce calls for this key"
                        : ""),
                Math.round(share * 100),
                false));
      }
      return bars;
    }

    /**
     * Returns a bar for each reducer, showing its share of all values. If there are very many
     * reducers, only the busiest get a bar.
     */
    List<Bar> reducers() {
      List<Long> received = profile.values() == 0 ? List.of() : profile.received();
      return IntStream.range(0, received.size())
          .boxed()
          .sorted(Comparator.comparingLong(reducer -> -received.get(reducer)))
          .limit(MOST_REDUCER_BARS)
          .sorted()
          .map(
              reducer ->
                  new Bar(
                      "reducer " + reducer,
                      Words.count(received.get(reducer), "value") + ", " + shareOf(reducer),
                      received.get(reducer) * 100 / Collections.max(received),
                      timesItsShare(reducer) > 2))
          .toList();
    }

    String shareOf(int reducer) {
      return percent((double) profile.received().get(reducer) / profile.values());
    }

    /** Returns a sentence on the busiest reducer, or null if no reducer got a value. */
    @Nullable String balance() {
      if (profile.values() == 0 || profile.received().size() == 1) {
        return profile.values() == 0 ? null : "The job has one reducer, which gets every key.";
      }
      int busiest = profile.received().indexOf(Collections.max(profile.received()));
      return String.format(
          Locale.ROOT,
          "Reducer %d is the busiest of %d, with %.1f times its fair share.",
          busiest,
          profile.received().size(),
          timesItsShare(busiest));
    }

    List<Bar> phases() {
      Map<String, Duration> times = new LinkedHashMap<>();
      times.put("map", profile.phases().map());
      if (!profile.received().isEmpty()) {
        times.put("sort and shuffle", profile.phases().sortAndShuffle());
        times.put("reduce", profile.phases().reduce());
      }
      long total = Math.max(1, times.values().stream().mapToLong(Duration::toMillis).sum());
      return times.entrySet().stream()
          .map(
              phase ->
                  new Bar(
                      phase.getKey(),
                      ReportText.seconds(phase.getValue()),
                      phase.getValue().toMillis() * 100 / total,
                      false))
          .toList();
    }

    List<Bar> memory() {
      return Stream.concat(
              Stream.ofNullable(profile.mapMemory()).map(memory -> barOf("map", memory)),
              Stream.ofNullable(profile.reduceMemory()).map(memory -> barOf("reduce", memory)))
          .toList();
    }

    /** Returns why memory was not measured, or null if it was. */
    @Nullable String noMemory() {
      return memory().isEmpty()
          ? "Memory was not measured, because tasks ran at the same time or the JVM ignores System.gc()."
          : null;
    }

    List<Bars> tables() {
      String reducers =
          profile.received().size() > MOST_REDUCER_BARS
              ? "The " + MOST_REDUCER_BARS + " busiest reducers"
              : "Reducers";
      return Stream.of(
              new Bars("Largest keys", keys()),
              new Bars(reducers, reducers()),
              new Bars("Time", phases()),
              new Bars("Memory that one task kept alive", memory()))
          .filter(table -> !table.rows().isEmpty())
          .toList();
    }

    private static Bar barOf(String task, JobProfile.Memory memory) {
      String figure =
          Words.number(memory.kept())
              + " MB"
              + (memory.heap() == 0 ? "" : " of its " + Words.number(memory.heap()) + " MB heap")
              + (memory.sortBuffer() == 0
                  ? ""
                  : ", including the sort buffer of " + Words.number(memory.sortBuffer()) + " MB")
              + (memory.key() == null ? "" : ", at the key " + memory.key())
              + (memory.loadedEarlier() == 0
                  ? ""
                  : ". This does not count "
                      + Words.number(memory.loadedEarlier())
                      + " MB that the driver or earlier tasks had already loaded, such as static data. If this task uses that data, it needs that much more.");
      return new Bar(
          task,
          figure,
          memory.heap() == 0 ? 0 : Math.min(100, memory.kept() * 100 / memory.heap()),
          memory.heap() > 0 && memory.kept() > memory.heap());
    }

    private double timesItsShare(int reducer) {
      return (double) profile.received().get(reducer)
          * profile.received().size()
          / profile.values();
    }

    private String unit() {
      return summary().filter(RecordSummary::byLines).isPresent() ? "line" : "record";
    }

    private Optional<RecordSummary> summary() {
      return outcome.observations(RecordSummary.class).stream()
          .filter(summary -> summary.job() == profile.job())
          .findFirst();
    }
  }
}
