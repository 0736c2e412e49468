package dev.partwise.check;

import dev.partwise.check.compare.PathMaskAdvice;
import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputFile;
import dev.partwise.run.classfile.LoadedCode;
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
