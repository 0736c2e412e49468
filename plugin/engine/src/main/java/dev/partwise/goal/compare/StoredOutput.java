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
 * An existing output folder with which a job's output is compared. Any program may have written it,
 * such as Spark or Hive.
 *
 * @param files the folder's files, except for that program's bookkeeping files
 */
record StoredOutput(List<OutputFile> files) {
  /**
   * Matches the bookkeeping files that programs such as Spark leave in an output folder, which are
   * not compared. Other hidden files, such as {@code _rejected}, may contain records and are
   * compared.
   */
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
   * Compares the lines of a job's output with those of this folder, ignoring their order and which
   * file they are in. However, a line must not move into or out of a hidden file, because a
   * downstream job skips hidden files.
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

  /** Returns the first segment of a path that Hadoop treats as hidden, or an empty string. */
  private static String hiddenPart(String name) {
    return Stream.of(name.split("/"))
        .filter(part -> part.startsWith("_") || part.startsWith("."))
        .findFirst()
        .orElse("");
  }
}
