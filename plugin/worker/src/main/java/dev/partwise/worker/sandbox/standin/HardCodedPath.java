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
 * A path that is hard-coded in the driver and not declared in the POM's {@code <paths>}.
 *
 * @param from the path as the driver wrote it
 * @param to what the path was redirected to, such as {@code {input}/a.txt}, or null for a scratch
 *     folder. If {@code doubt} is set, this is only a suggestion for the user.
 * @param doubt why the user has to declare the path, or null if its meaning is clear
 */
@Detects(id = HardCodedPath.ID, rank = 460, localOnly = false)
record HardCodedPath(String from, @Nullable String to, @Nullable Doubt doubt) {
  static final String ID = "hard-coded-path";

  /**
   * The reasons why Partwise cannot work out what a hard-coded path means, so that the user must
   * declare it.
   */
  enum Doubt {
    /**
     * A job reads the hard-coded path, but no file or folder in the job's test input clearly
     * matches it.
     */
    MISSING_INPUT,
    /**
     * The hard-coded path has the same name as a file or folder in the test input. However, a job
     * has already read that file or folder through another input path.
     */
    ALSO_IN_AN_INPUT,
    /**
     * The hard-coded path exists on this machine, but was redirected to the test input. The driver
     * later read the test input through {@code {input}} as well. So the hard-coded path probably
     * refers to different data.
     */
    REAL_DATA,
    /**
     * The driver left data at the hard-coded path, but that data is not checked as output and no
     * later job reads it.
     */
    UNCHECKED_OUTPUT
  }

  boolean settled() {
    return doubt == null;
  }

  /**
   * Returns a single warning about the hard-coded paths that Partwise redirected automatically. The
   * warning lists each path with its target.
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
            "The driver has hard-coded paths, which were redirected into this run's folder:",
            Detail.texts(served),
            "Take the paths from the arguments, declare them in the job's <paths>, or add hard-coded-path to the job's <allow>.");
    return Optional.of(new ObservedFault(finding, "").yieldingTo(UnmappedPath.ID));
  }
}
