package dev.partwise.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finding that the worker has made by itself.
 *
 * @param subject the class, file or setting at fault. Faults with the same id and subject make one
 *     finding.
 * @param symptoms the exceptions that follow from this fault, and so get no finding of their own
 * @param yieldsTo the id of another fault that hides this one, if it fails the build for the same
 *     subject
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

  /** Whether this fault is why an exception was thrown. */
  public boolean caused(Thrown thrown) {
    return symptoms.stream().anyMatch(symptom -> symptom.matches(thrown));
  }
}
