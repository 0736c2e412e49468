package dev.partwise.goal.compare;

import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.job.Against;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder that holds the other output of a comparison already. Any program may have written it.
 *
 * @param files its files, without the bookkeeping of that program
 */
record StoredOutput(List<OutputFile> files) {
  /** Any other hidden name may hold records, as {@code _rejected} does. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile(
          "_(temporary|logs|delta_log|spark_metadata|(started|committed)_.*|partwise\\.txt)"
              + "|\\.(DS_Store|git\\w*|hoodie.*|(spark|hive)-staging.*)");

  static StoredOutput of(Outcome listed, Against.Folder folder, Verdict here) {
    Set<String> own =
        here.output().stream().map(file -> hiddenPart(file.name())).collect(Collectors.toSet());
    return new StoredOutput(
        listed.files().stream()
            .filter(
                file ->
                    Files.isRegularFile(folder.path())
                        || own.contains(hiddenPart(file.name()))
                        || !BOOKKEEPING.matcher(hiddenPart(file.name())).matches())
            .toList());
  }

  /**
   * Compares the lines in any file and any order. A line may not move into a hidden file or out of
   * it, since the next job skips those.
   */
  OutputComparison compareWith(Verdict here, Against.Folder folder) throws IOException {
    List<ScannedFile> there = ScannedFile.scan(files);
    OutputComparison all =
        OutputComparison.ofLines(here.plan(), "the output", there, here.output());
    if (Files.isRegularFile(folder.path())) {
      return all;
    }
    Set<String> hidden = new TreeSet<>();
    Stream.concat(there.stream(), here.output().stream())
        .forEach(file -> hidden.add(hiddenPart(file.name())));
    hidden.remove("");
    for (String part : hidden) {
      OutputComparison inPart =
          OutputComparison.ofLines(here.plan(), part, in(part, there), in(part, here.output()));
      if (inPart.differ()) {
        return inPart;
      }
    }
    return all;
  }

  private static List<ScannedFile> in(String part, List<ScannedFile> files) {
    return files.stream().filter(file -> hiddenPart(file.name()).equals(part)).toList();
  }

  /** Returns the first part of a path that Hadoop takes for hidden, or nothing. */
  private static String hiddenPart(String name) {
    return Stream.of(name.split("/"))
        .filter(part -> part.startsWith("_") || part.startsWith("."))
        .findFirst()
        .orElse("");
  }
}
