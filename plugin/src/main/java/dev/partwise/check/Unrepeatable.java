package dev.partwise.check;

import dev.partwise.check.expected.PathMaskAdvice;
import dev.partwise.classfile.LoadedCode;
import dev.partwise.model.ClassPath;
import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import dev.partwise.model.OutputFile;
import java.io.IOException;
import java.util.List;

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
            .orElse("Seed what is random, or put a <mask> over times and ids." + onOrder);
  }

  private static List<String> namesIn(Outcome run) {
    return run.files().stream().map(OutputFile::name).toList();
  }
}
