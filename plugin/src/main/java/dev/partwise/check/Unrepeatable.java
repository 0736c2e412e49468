package dev.partwise.check;

import dev.partwise.check.expected.PathMaskAdvice;
import dev.partwise.classfile.LoadedCode;
import dev.partwise.model.ClassPath;
import dev.partwise.model.Clue;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import dev.partwise.model.OutputFile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The finding for a job whose output differs from one run to the next. */
public record Unrepeatable(JobPlan plan, ClassPath classPath, Outcome first, Outcome second) {
  public static final String ID = "unrepeatable";

  public Finding inRecording(List<Detail> differences) throws IOException {
    return Finding.failure(
        ID,
        "The job's second run (+) differs from its first (-), so the next build would fail on either.",
        differences,
        fix(
            " Lines in no fixed order need <order>any</order>, and a sampled total sort <order>concatenated</order>."));
  }

  public Finding inRehearsal(List<Detail> differences) throws IOException {
    return Finding.failure(
        ID,
        "Two plain runs differ from each other, so no condition can be blamed.",
        differences,
        fix(""));
  }

  private String fix(String onOrder) throws IOException {
    Optional<Clue.NoHashCode> key = second.observations(Clue.NoHashCode.class).stream().findFirst();
    if (key.isPresent()) {
      return key.get().type()
          + " has no hashCode, so chance decides which reducer gets a key. Give it one from just the fields that it compares.";
    }
    String clock =
        new LoadedCode(first, classPath)
            .clockReader()
            .filter(any -> plan.clock() == null)
            .map(
                type ->
                    type
                        + " reads the clock. To stop it, put <clock>2024-03-01T12:00:00Z</clock> in the job. ")
            .orElse("");
    return clock
        + PathMaskAdvice.of(namesIn(first), namesIn(second))
            .orElse(
                "If those are times or ids, put a <mask> over them. If the job draws random numbers, give it a seed."
                    + onOrder);
  }

  /**
   * Returns the verdict on the first run without the warning whose cause this finding names too.
   */
  public Verdict withoutTheSameCause(Verdict verdict, boolean failOnWarning) {
    return second.observations(Clue.NoHashCode.class).isEmpty()
        ? verdict
        : verdict.without("group-split", failOnWarning);
  }

  private static List<String> namesIn(Outcome run) {
    return run.files().stream().map(OutputFile::name).toList();
  }
}
