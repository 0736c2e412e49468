package dev.partwise.rehearse;

import dev.partwise.model.Condition;
import dev.partwise.model.Folders;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import dev.partwise.model.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs one job again under given conditions, and holds each run against its plain one. */
final class Trials {
  private static final String FOLDER = "rehearsal";

  private final JobPlan plan;
  private final Baseline baseline;
  private final Rehearser.Runner runner;
  private Map<Trial, Result> ahead = new HashMap<>();

  /** One run. Its folder is kept only if it differs. */
  record Result(Trial trial, Outcome outcome, Optional<Difference> difference) {
    List<Condition> effective() {
      return outcome.observations(Observation.Effect.class).stream()
          .filter(effect -> effect.count() > 0)
          .map(Observation.Effect::condition)
          .toList();
    }

    Optional<Observation.Effect> effectOf(Condition condition) {
      return outcome.observations(Observation.Effect.class).stream()
          .filter(effect -> effect.condition() == condition)
          .findFirst();
    }
  }

  Trials(JobPlan plan, Baseline baseline, Rehearser.Runner runner) {
    this.plan = plan;
    this.baseline = baseline;
    this.runner = runner;
  }

  Outcome plain() {
    return baseline.outcome();
  }

  /** Makes the runs that are likely to be asked for, with a second runner beside its own. */
  void runAhead(List<RunsAhead.Series> likely, Rehearser.Runner beside) throws IOException {
    ahead = RunsAhead.of(likely, this, runner, beside);
  }

  Result run(String name, Trial trial) throws IOException {
    Result made = ahead.remove(trial);
    return made != null ? made : run(name, trial, runner);
  }

  Result run(String name, Trial trial, Rehearser.Runner chosen) throws IOException {
    JobPlan moved = plan.keptIn(folder(name));
    Outcome outcome = chosen.run(moved, trial);
    Optional<Difference> difference = baseline.compare(moved, outcome);
    if (difference.isEmpty()) {
      discard(name);
    }
    return new Result(trial, outcome, difference);
  }

  void discard(String name) throws IOException {
    Folders.delete(folder(name));
  }

  private Path folder(String name) {
    return plan.folder().resolve(FOLDER).resolve(name);
  }
}
