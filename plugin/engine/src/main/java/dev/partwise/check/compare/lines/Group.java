package dev.partwise.check.compare.lines;

import dev.partwise.check.compare.text.Source;
import dev.partwise.protocol.Detail;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Some expected files and some actual output files, whose lines are compared as two sequences.
 * Either list may be empty.
 *
 * @param name the name of the group in messages
 * @param binary whether the files are compared by their bytes, file by file
 */
public record Group(String name, List<Source> expected, List<Source> actual, boolean binary) {

  /**
   * Whether any line is too long to read, so that the files can only be compared by their bytes.
   */
  boolean overlong() {
    for (List<Source> side : List.of(expected, actual)) {
      for (Source source : side) {
        if (source.file().overlong()) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns the offset of the first byte at which a pair of files differs, or -1 if all files are
   * identical.
   */
  long firstDifferentByte() throws IOException {
    long position = expected.size() == actual.size() ? -1 : 0;
    for (int i = 0; position < 0 && i < expected.size(); i++) {
      position = Files.mismatch(expected.get(i).file().path(), actual.get(i).file().path());
    }
    return position;
  }

  /**
   * Whether the actual output lacks a final line feed that the expected output has, as when a file
   * is truncated.
   */
  boolean lostLastLineFeed() {
    return !expected.isEmpty() && unterminated(actual) && !unterminated(expected);
  }

  /**
   * Returns a diff of the record types and line endings in which the expected and the actual files
   * differ.
   */
  List<Detail> unlikeInForm() {
    Set<String> wanted = form(expected);
    Set<String> found = form(actual);
    List<String> lines = new ArrayList<>();
    if (!expected.isEmpty() && !actual.isEmpty()) {
      wanted.stream().filter(fact -> !found.contains(fact)).forEach(fact -> lines.add("- " + fact));
      found.stream().filter(fact -> !wanted.contains(fact)).forEach(fact -> lines.add("+ " + fact));
    }
    return Detail.texts(lines);
  }

  private static Set<String> form(List<Source> side) {
    Set<String> facts = new LinkedHashSet<>();
    side.forEach(source -> facts.addAll(source.form()));
    return facts;
  }

  boolean sameLineCount() {
    return lines(expected) == lines(actual);
  }

  private static boolean unterminated(List<Source> side) {
    return side.stream().anyMatch(source -> source.file().ending().isEmpty());
  }

  private static long lines(List<Source> side) {
    return side.stream().mapToLong(Source::lines).sum();
  }
}
