package dev.partwise.goal;

import dev.partwise.model.ClassPath;
import dev.partwise.model.Clue;
import dev.partwise.model.Condition;
import dev.partwise.model.Outcome;
import dev.partwise.model.Shipment;
import java.util.List;
import java.util.Optional;

/** A jar for runners that start no JVM. */
record PackedJar() implements Shipment {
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
