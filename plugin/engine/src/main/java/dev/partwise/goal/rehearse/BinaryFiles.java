package dev.partwise.goal.rehearse;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.TextFile;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.OutputNames;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prepares the binary output files of two runs for comparison. Files with equal bytes need no
 * further check. Otherwise the records that the job passed to the files' {@code RecordWriter}s are
 * compared instead.
 *
 * @param first the files of the run without cluster conditions, to be compared line by line
 * @param second the files of the run under cluster conditions, to be compared line by line
 * @param unsettled the files that cannot be compared, because their bytes differ and their records
 *     were not captured
 */
record BinaryFiles(List<ScannedFile> first, List<ScannedFile> second, List<String> unsettled) {
  /**
   * Replaces each binary file whose bytes differ between the two runs with the records that the job
   * passed to the file's {@code RecordWriter}.
   *
   * @param placeOf maps a file to a group name, such as {@code part-r-*}. Records may move between
   *     the files of a group.
   */
  static BinaryFiles resolve(
      List<ScannedFile> plain, List<ScannedFile> other, Function<ScannedFile, String> placeOf)
      throws IOException {
    // Treat all part files of one output as binary if any of them is. Binary content is only
    // guessed from the bytes, so the guess may differ from file to file and from run to run.
    Set<String> places =
        plain.stream()
            .filter(ScannedFile::binary)
            .map(placeOf)
            .collect(Collectors.toCollection(TreeSet::new));
    Set<String> writers = new HashSet<>();
    List<String> unsettled = new ArrayList<>();
    for (String place : places) {
      List<ScannedFile> before = in(place, plain, placeOf);
      List<ScannedFile> after = in(place, other, placeOf);
      List<ScannedFile> both = Stream.concat(before.stream(), after.stream()).toList();
      if (haveTheSameBytes(before, after)) {
        continue;
      }
      if (both.stream().allMatch(file -> file.origin().handed() != null)) {
        both.forEach(file -> writers.add(writerOf(file)));
      }
      if (after.isEmpty() || both.stream().anyMatch(file -> file.origin().handed() == null)) {
        unsettled.add(before.get(0).name());
      }
    }
    Predicate<ScannedFile> hasLines = file -> !places.contains(placeOf.apply(file));
    return new BinaryFiles(
        withHanded(plain, hasLines, writers), withHanded(other, hasLines, writers), unsettled);
  }

  private static List<ScannedFile> in(
      String place, List<ScannedFile> files, Function<ScannedFile, String> placeOf) {
    return files.stream()
        .filter(file -> !file.isEmpty() && placeOf.apply(file).equals(place))
        .toList();
  }

  private static boolean haveTheSameBytes(List<ScannedFile> before, List<ScannedFile> after)
      throws IOException {
    boolean same = before.size() == after.size();
    for (int i = 0; same && i < before.size(); i++) {
      TextFile found = after.get(i).text();
      same =
          found != null
              && Files.mismatch(requireNonNull(before.get(i).text()).path(), found.path()) < 0;
    }
    return same;
  }

  /**
   * Returns the files to compare line by line. These are the text files, plus files of captured
   * records for the given {@code RecordWriter}s. A writer's records are included once, even if it
   * produced several files.
   */
  private static List<ScannedFile> withHanded(
      List<ScannedFile> files, Predicate<ScannedFile> hasLines, Set<String> writers)
      throws IOException {
    List<OutputFile> handed =
        files.stream()
            .filter(file -> writers.contains(writerOf(file)))
            .map(file -> requireNonNull(file.origin().handed()))
            .distinct()
            .map(
                records ->
                    new OutputFile(
                        records.name(), 0, new OutputFile.Content.Plain(records.file()), null))
            .toList();
    return Stream.concat(files.stream().filter(hasLines), ScannedFile.scan(handed).stream())
        .map(ScannedFile::asText)
        .toList();
  }

  /**
   * Returns a name for the {@code RecordWriter} that wrote this file. The name is the same in all
   * tasks. Returns an empty string if the writer is unknown.
   */
  private static String writerOf(ScannedFile file) {
    OutputFile.Handed handed = file.origin().handed();
    return handed == null ? "" : OutputNames.anyTask(handed.name());
  }
}
