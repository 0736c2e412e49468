package dev.partwise.goal;

import dev.partwise.job.ClassPath;
import dev.partwise.job.PackagedJob;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Outcome;
import java.util.List;
import java.util.Optional;

/** A jar for runners that start no JVM. */
record PackedJar() implements PackagedJob {
  @Override
  public ClassPath classPath() {
    return ClassPath.of(List.of(), List.of(), List.of());
  }

  @Override
  public String mainClass() {
    return "com.acme.PhoneJob";
  }

  @Override
  public String description() {
    return "all.jar";
  }

  @Override
  public Optional<String> distortion(Outcome packaged) {
    return Optional.empty();
  }

  @Override
  public Optional<Clue.Cause> cause(Outcome packaged) {
    return Optional.of(new Clue.Cause(Condition.PACKAGED, "", "the jar."));
  }
}
