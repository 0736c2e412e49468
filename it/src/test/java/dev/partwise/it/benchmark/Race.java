package dev.partwise.it.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Times several ways of doing the same work, and prints the figures. They take turns, so that a
 * slow period of the machine affects them all equally.
 */
final class Race {
  private static final List<String> TARGETS = new ArrayList<>();

  private Race() {}

  /** Prints again every figure that has a target, each under the title of its race. */
  static void printTargets() {
    System.out.printf("%nAll targets%n");
    TARGETS.forEach(System.out::println);
  }

  static void title(String title) {
    System.out.printf("%n%s%n", title);
    TARGETS.add(title);
  }

  /** Runs as many rounds as {@code -Dbenchmark.runs} says, or else {@code usualRuns}. */
  static void run(String title, int usualRuns, List<Side> sides)
      throws IOException, InterruptedException {
    int runs = Integer.getInteger("benchmark.runs", usualRuns);
    for (int round = 0; round < runs; round++) {
      for (Side side : sides) {
        side.measure();
      }
    }
    title(title + "; medians of " + runs);
    System.out.printf("%-44s %8s %12s %11s %9s%n", "", "seconds", "range", "own MB", "forks MB");
    sides.forEach(side -> System.out.println(side.row()));
  }

  static void atLeast(String figure, double value, double target) {
    print(figure, value, verdict("at least", target, value >= target));
  }

  static void atMost(String figure, double value, double target) {
    print(figure, value, verdict("at most", target, value <= target));
  }

  static void note(String figure, double value) {
    print(figure, value, "");
  }

  private static String verdict(String bound, double target, boolean met) {
    return String.format(Locale.ROOT, "  %s %.2f: %s", bound, target, met ? "met" : "MISSED");
  }

  private static void print(String figure, double value, String verdict) {
    String line = String.format(Locale.ROOT, "  %-56s %7.2f%s", figure, value, verdict);
    System.out.println(line);
    if (!verdict.isEmpty()) {
      TARGETS.add(line);
    }
  }
}
