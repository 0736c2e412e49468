package dev.partwise.job;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rules of an {@code <expect>} element.
 *
 * @param failure what the cause must match, for a job that has to fail
 * @param printed what some line that the driver prints must match
 */
public record Expect(
    List<FileRule> files,
    @Nullable Range totalLines,
    boolean keysInOneFile,
    List<CounterRule> counters,
    ComparisonOptions options,
    OutputPaths paths,
    @Nullable Pattern failure,
    @Nullable Pattern printed) {

  public static final Expect NONE =
      new Expect(
          List.of(), null, false, List.of(), ComparisonOptions.NONE, OutputPaths.ALL, null, null);

  /** Leaves out the rules that are tied to the sample. */
  public Expect forAnyInput() {
    List<FileRule> general = files.stream().map(FileRule::forAnyInput).toList();
    return new Expect(general, null, keysInOneFile, List.of(), options, paths, null, null);
  }

  /** Returns the names of the rules that {@link #forAnyInput} leaves out. */
  public List<String> tiedToTheSample() {
    Map<String, Boolean> has = new LinkedHashMap<>();
    has.put("count", files.stream().anyMatch(file -> file.count() != null));
    has.put("lines", files.stream().anyMatch(file -> file.lines() != null));
    has.put("totalLines", totalLines != null);
    has.put("someLine", files.stream().anyMatch(file -> file.someLine() != null));
    has.put("counters", !counters.isEmpty());
    has.put("printed", printed != null);
    has.put("failure", failure != null);
    has.values().removeIf(Boolean.FALSE::equals);
    return List.copyOf(has.keySet());
  }

  /** Whether anything here can fail a job. The options cannot: they only loosen a comparison. */
  public boolean hasRules() {
    return !files.isEmpty()
        || !counters.isEmpty()
        || failure != null
        || printed != null
        || readsContent();
  }

  /** Whether some rule needs more than the names of the files. */
  public boolean readsContent() {
    return totalLines != null || keysInOneFile || files.stream().anyMatch(FileRule::readsContent);
  }

  /** Whether {@code <totalLines>} says that an output without records is right. */
  public boolean acceptsEmpty() {
    return totalLines != null && totalLines.contains(0);
  }

  /** Whether something here says anything about an output that has no lines. */
  public boolean checksEmptyOutput() {
    boolean onLines = keysInOneFile || files.stream().anyMatch(FileRule::readsContent);
    return totalLines != null
        || !counters.isEmpty()
        || failure != null
        || printed != null
        || files.stream().anyMatch(FileRule::counts)
        || (!files.isEmpty() && !onLines);
  }
}
