package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Pattern;

/** The {@code #} before the link name of a cache file became part of its path. */
final class EscapedCacheLink implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile("FileNotFoundException: .*?([^/\\s]+)(?:#|%23)([^/\\s]+)");

  @Override
  public Optional<String> explain(String error) {
    return ERROR
        .matcher(error)
        .results()
        .findFirst()
        .map(
            match ->
                "If %1$s is a cache file and %2$s its link, Path has escaped the # as %%23. Build it as new URI(path + \"#%2$s\")."
                    .formatted(match.group(1), match.group(2)));
  }
}
