package dev.partwise.check.compare;

import dev.partwise.job.OutputPaths;
import dev.partwise.protocol.wording.XmlText;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Suggests a {@code <pathMasks>} pattern for a job whose output file names change from run to run.
 * The pattern matches the part of the names that changes.
 */
public final class PathMaskAdvice {
  private static final List<String> VARYING =
      List.of("\\d+", "\\d[\\d_.T-]*\\d", "[\\da-f][\\da-f-]{7,}");

  private PathMaskAdvice() {}

  public static Optional<String> of(Collection<String> first, Collection<String> second) {
    String name = first.stream().filter(each -> !second.contains(each)).findFirst().orElse("");
    for (String varying : VARYING) {
      for (MatchResult match : Pattern.compile(varying).matcher(name).results().toList()) {
        String before = name.substring(name.lastIndexOf('/', match.start()) + 1, match.start());
        String mask =
            (before.isEmpty()
                    ? "(?<![^/])"
                    : "(?<=" + before.replaceAll("[^\\w=-]", "\\\\$0") + ")")
                + varying;
        // Never mask the number in a name such as part-r-00001. A different number means that
        // the records went to a different partition.
        if (!before.matches("(.*-[mr]|part)-")
            && makesAlike(
                new OutputPaths(List.of(), List.of(Pattern.compile(mask))), first, second)) {
          return Optional.of(
              "If the paths vary from run to run, put <pathMasks>"
                  + XmlText.element("mask", mask)
                  + "</pathMasks> in the job's <expect>.");
        }
      }
    }
    return Optional.empty();
  }

  private static boolean makesAlike(
      OutputPaths paths, Collection<String> first, Collection<String> second) {
    Set<String> masked = first.stream().map(paths::masked).collect(Collectors.toSet());
    return masked.size() == first.size()
        && first.size() == second.size()
        && masked.equals(second.stream().map(paths::masked).collect(Collectors.toSet()));
  }
}
