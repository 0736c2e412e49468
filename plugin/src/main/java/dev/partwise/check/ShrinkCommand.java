package dev.partwise.check;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.JobPlan;
import dev.partwise.wording.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words the command that makes a small case of a job's input. */
public final class ShrinkCommand {
  private ShrinkCommand() {}

  /** Returns nothing for a driver that is not declared, or that has no input. */
  public static Optional<String> of(JobPlan plan, String caseName, List<String> options) {
    String input =
        plan.input() instanceof JobPlan.Input.Sample sample
            ? sample.folder().toString()
            : plan.input().location();
    if (input == null || plan.id().equals(JobPlan.ADHOC)) {
      return Optional.empty();
    }
    Path own = requireNonNull(plan.expectedFolder().getParent());
    Path cases =
        plan.id().equals(plan.job()) ? own.resolve("cases") : requireNonNull(own.getParent());
    String name = caseName;
    for (int number = 2; Files.exists(cases.resolve(name)); number++) {
      name = caseName + "-" + number;
    }
    List<String> words =
        new ArrayList<>(
            List.of("-Dhadoop.job=" + plan.job() + "/" + name, "-Dhadoop.input=" + input));
    words.addAll(options);
    return Optional.of("mvn hadoop:shrink " + Words.commandLine(words));
  }
}
