package dev.partwise.worker.sandbox.standin;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A path that the driver has hard-coded, and that the POM does not declare.
 *
 * @param to what it stood for, with its placeholder, or null for a private folder; if there is a
 *     doubt, the value to suggest for it
 */
@Detects(id = HardCodedPath.ID, rank = 460, localOnly = false)
record HardCodedPath(String from, @Nullable String to, @Nullable Doubt doubt) {
  static final String ID = "hard-coded-path";

  /** Why the user has to say what a path stands for. */
  enum Doubt {
    /** A job reads it, and nothing in the sample is plainly meant. */
    MISSING_INPUT,
    /** It has the name of an entry of the sample, which a job had read as input already. */
    ALSO_IN_AN_INPUT,
    /** It exists here and got the sample, which the driver then read under its own name too. */
    REAL_DATA,
    /** It holds data that is neither checked nor a step towards what is. */
    UNCHECKED_OUTPUT
  }

  boolean settled() {
    return doubt == null;
  }

  /**
   * Returns a warning for those paths that were served by stand-ins in a way that left no doubt.
   */
  static Optional<ObservedFault> warning(List<HardCodedPath> paths) {
    List<String> served =
        paths.stream()
            .filter(HardCodedPath::settled)
            .map(
                path ->
                    path.from() + " stood for " + requireNonNullElse(path.to(), "a private folder"))
            .toList();
    if (served.isEmpty()) {
      return Optional.empty();
    }
    Finding finding =
        Finding.warning(
            ID,
            "The driver has paths of its own, which were served from this run's folder:",
            Detail.texts(served),
            "Take them from the arguments, declare them in the job's <paths>, or allow hard-coded-path.");
    return Optional.of(new ObservedFault(finding, "").yieldingTo(UnmappedPath.ID));
  }
}
