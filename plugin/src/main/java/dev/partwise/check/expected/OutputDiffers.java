package dev.partwise.check.expected;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.Comparison;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Words the difference between an output and its {@code expected/}. */
public final class OutputDiffers {
  private static final int NAMES = 5;

  private OutputDiffers() {}

  /**
   * Returns the finding for a comparison in which some file is not the same.
   *
   * @param recordable false if another finding would make {@code hadoop:record} refuse the output
   */
  public static Finding finding(JobPlan plan, SideBySide sides, boolean recordable)
      throws IOException {
    List<Detail> details = differingNames(sides);
    Comparison.Differences differences = sides.differences();
    boolean sameNames = details.isEmpty();
    boolean onlyInOrder =
        sameNames && differences.onlyInOrder() && !differences.details().isEmpty();
    details.addAll(differences.details());
    if (sameNames) {
      new Forgiveness(plan.expect().options(), sides)
          .advice(onlyInOrder)
          .map(Detail.Text::new)
          .ifPresent(details::add);
    }
    return Finding.failure(
            "output-differs",
            onlyInOrder
                ? "The output has the lines of expected/, in another order."
                : "The output is not what expected/ holds.",
            details,
            "If this change is right" + (recordable ? ":" : ", settle the findings above, then:"))
        .withCommand(recordCommand(plan));
  }

  /** Returns lines on the files that only one side has. */
  public static List<Detail> differingNames(SideBySide sides) {
    List<String> missing = new ArrayList<>();
    List<String> extra = new ArrayList<>();
    Map<String, String> encoded = new HashMap<>();
    for (Pairing pairing : sides.pairings()) {
      if (!sides.needsBoth(pairing.storedName())) {
        continue;
      }
      if (pairing.actual() == null) {
        missing.add(pairing.name());
      } else if (pairing.expected() == null) {
        extra.add(pairing.name());
        encoded.put(pairing.name(), pairing.storedName());
      }
    }
    List<String> details = new ArrayList<>();
    list("missing", missing, details);
    list("not expected", extra, details);
    missing.stream()
        .filter(encoded::containsKey)
        .findFirst()
        .ifPresent(name -> details.add(storedAsText(name, requireNonNull(encoded.get(name)))));
    return new ArrayList<>(Detail.texts(details));
  }

  /** Returns the command that records a job, fit to be pasted into a shell. */
  public static String recordCommand(JobPlan plan) {
    String id = plan.id();
    boolean plain = id.matches("[\\p{L}\\p{N}_./-]+");
    return "mvn hadoop:record -Dhadoop.job=" + (plain ? id : Words.shellQuoted(id));
  }

  private static String storedAsText(String name, String storedName) {
    return name + " is compressed or a SequenceFile: expected/ holds its lines as " + storedName;
  }

  private static void list(String state, List<String> names, List<String> details) {
    if (!names.isEmpty()) {
      String first = String.join(", ", names.subList(0, Math.min(NAMES, names.size())));
      String rest = names.size() > NAMES ? ", ..." : "";
      details.add(Words.count(names.size(), "file") + " " + state + ": " + first + rest);
    }
  }
}
