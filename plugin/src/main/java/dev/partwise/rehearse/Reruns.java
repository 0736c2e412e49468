package dev.partwise.rehearse;

import dev.partwise.engine.JobEngine;
import dev.partwise.files.Folders;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import dev.partwise.model.RunConditions;
import dev.partwise.model.Variant;
import java.io.IOException;
import java.nio.file.Path;

/** Runs one job again under given conditions, and holds each run against its plain one. */
record Reruns(JobEngine engine, JobPlan plan, Baseline baseline) {
  /** Keeps the run's files in a folder of this name, if it differs. */
  Rerun run(String name, RunConditions conditions) throws IOException {
    Variant variant = Variant.of(plan).under(conditions).keptIn(folder(name));
    Outcome outcome = engine.run(variant);
    Rerun rerun = new Rerun(conditions, outcome, baseline.compare(variant.plan(), outcome));
    if (!rerun.differs()) {
      discard(name);
    }
    return rerun;
  }

  void discard(String name) throws IOException {
    Folders.delete(folder(name));
  }

  private Path folder(String name) {
    return plan.folder().resolve("rehearsal").resolve(name);
  }
}
