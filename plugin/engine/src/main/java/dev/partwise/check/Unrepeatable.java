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

/** Creates the finding for a job whose output differs from one run to the next. */
public record Unrepeatable(JobPlan plan, ClassPath classPath, Outcome first, Outcome second) {
  public static final String ID = "unrepeatable";

  public Finding inRecording(List<Detail> differences) throws IOException {
    return Finding.failure(
        ID,
        "The job's output differs between a first run (-) and a second run (+), so the next build would fail no matter which output was recorded.",
        differences,
        fix(
            " If the lines come in no fixed order, add <order>any</order>. If the job is a total sort that samples its input, add <order>concatenated</order>."));
  }

  public Finding inRehearsal(List<Detail> differences) throws IOException {
    return Finding.failure(
        ID,
        "The output differs between two runs without any cluster condition, so the rehearsal cannot tell what effect a condition has.",
        differences,
        fix(""));
  }

  private String fix(String onOrder) throws IOException {
    Optional<Clue.NoHashCode> key = second.observations(Clue.NoHashCode.class).stream().findFirst();
    if (key.isPresent()) {
      return key.get().type()
          + " has no hashCode method, so each key goes to a random reducer. Add a hashCode that uses only the fields by which keys are compared.";
    }
    String clock =
        new LoadedCode(first, classPath)
            .clockReader()
            .filter(any -> plan.clock() == null)
            .map(
                type ->
                    type
                        + " reads the current time. To set a fixed time, add <clock>2024-03-01T12:00:00Z</clock> to the job. ")
            .orElse("");
    return clock
        + PathMaskAdvice.of(namesIn(first), namesIn(second))
            .orElse(
                "If the differences are times or ids, add a <mask> that matches them. If the job uses random numbers, give it a fixed seed."
                    + onOrder);
  }

  /**
   * Removes the {@code group-split} warning (one key reached several reduce calls) if the job's key
   * class has no {@code hashCode}. The finding about unrepeatable output already names the missing
   * method, so the user would be told twice.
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
