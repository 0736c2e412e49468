package dev.partwise.check;

import dev.partwise.model.Detail;
import dev.partwise.model.Finding;
import java.util.List;

/** The finding for a job whose output differs from one run to the next. */
public final class Unrepeatable {

  public static final String ID = "unrepeatable";

  private static final String FIX = "Seed what is random, or put a <mask> over times and ids.";

  private Unrepeatable() {}

  public static Finding inRecording(List<Detail> differences) {
    return Finding.failure(
        ID,
        "The job's second run (+) differs from its first (-), so the next build would fail on either.",
        differences,
        FIX
            + " Lines in no fixed order need <order>any</order>, and a sampled total sort <order>concatenated</order>.");
  }

  public static Finding inRehearsal(List<Detail> differences) {
    return Finding.failure(
        ID,
        "Two plain runs differ from each other, so no condition can be blamed.",
        differences,
        FIX);
  }
}
