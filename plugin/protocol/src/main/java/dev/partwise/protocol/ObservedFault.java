package dev.partwise.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An error or warning that was detected inside the job's JVM while the job ran.
 *
 * @param subject the class, file or setting at fault. Faults with the same id and subject are
 *     reported once.
 * @param symptoms the exceptions that this fault causes. They are not reported separately.
 * @param yieldsTo the id of another error that takes precedence. This fault is not reported if that
 *     error fails the build for the same subject.
 */
public record ObservedFault(
    Finding finding, String subject, List<Symptom> symptoms, @Nullable String yieldsTo)
    implements Observation {

  public ObservedFault(Finding finding, String subject) {
    this(finding, subject, List.of(), null);
  }

  public ObservedFault causing(Symptom... exceptions) {
    return new ObservedFault(finding, subject, List.of(exceptions), yieldsTo);
  }

  public ObservedFault yieldingTo(String id) {
    return new ObservedFault(finding, subject, symptoms, id);
  }

  /** Returns whether this fault explains the exception. */
  public boolean caused(Thrown thrown) {
    return symptoms.stream().anyMatch(symptom -> symptom.matches(thrown));
  }
}
