package dev.partwise.job;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rules (assertions) and comparison options of an {@code <expect>} element.
 *
 * @param failure for a job that is expected to fail, the pattern that the cause of the failure must
 *     match
 * @param printed a pattern that at least one line printed by the driver must match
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

  /**
   * Returns only the rules that apply to any input. Rules that are true only for the job's test
   * input, such as line counts, are dropped.
   */
  public Expect forAnyInput() {
    List<FileRule> general = files.stream().map(FileRule::forAnyInput).toList();
    return new Expect(general, null, keysInOneFile, List.of(), options, paths, null, null);
  }

  /**
   * Returns the names of the rules that are true only for the job's test input, such as line
   * counts. {@link #forAnyInput} drops these rules.
   */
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

  /**
   * Whether there is any rule that can fail a job. Comparison options do not count, because they
   * only loosen a comparison.
   */
  public boolean hasRules() {
    return !files.isEmpty()
        || !counters.isEmpty()
        || failure != null
        || printed != null
        || readsContent();
  }

  /** Whether any rule needs the content of the output files, and not just their names. */
  public boolean readsContent() {
    return totalLines != null || keysInOneFile || files.stream().anyMatch(FileRule::readsContent);
  }

  /** Whether {@code <totalLines>} explicitly allows an empty output. */
  public boolean acceptsEmpty() {
    return totalLines != null && totalLines.contains(0);
  }

  /**
   * Whether any rule can still fail when the output has no lines. For example, {@code <everyLine>}
   * cannot.
   */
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
