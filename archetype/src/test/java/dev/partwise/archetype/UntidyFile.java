package dev.partwise.archetype;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes rows in the many ways that people save them, and keeps count of what it wrote. */
final class UntidyFile {
  private final Random random;
  private final String separator;
  private final String padding;
  private final StringBuilder text = new StringBuilder();
  private final Map<Integer, String> damaged = new TreeMap<>();
  private int records;
  private int blank;
  private int headers;

  UntidyFile(Random random) {
    this.random = random;
    separator = oneOf("\t", ";", ",", " ", "   ");
    padding = separator.repeat(random.nextInt(3));
  }

  String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  String anyCase(String word) {
    return oneOf(word, word.toUpperCase(Locale.ROOT), word.toLowerCase(Locale.ROOT));
  }

  /** Joins cells with the file's separator, and some quotes, spaces and padding. */
  String row(List<String> cells) {
    boolean spaced = separator.startsWith(" ");
    StringJoiner row = new StringJoiner(separator);
    for (String cell : cells) {
      boolean needsQuotes = cell.matches(".*[ ,;].*") || spaced && cell.isEmpty();
      row.add(
          oneOf("", "", " ")
              + (needsQuotes || random.nextInt(4) == 0 ? '"' + cell + '"' : cell)
              + oneOf("", "", " "));
    }
    return row + padding;
  }

  /** Returns whether the columns got their names, and not only titles. */
  boolean addHeaders(String... columns) {
    for (int i = random.nextInt(5); i > 0; i--) {
      add(
          oneOf(
              "Monthly report",
              "Exported on 2024-01-31",
              "Data for 2024 (draft)" + separator.repeat(6),
              "# notes"));
      headers++;
      maybeAddBlank(",,,");
    }
    boolean named = random.nextBoolean();
    if (named) {
      add(row(Stream.of(columns).map(this::anyCase).toList()));
      headers++;
    }
    return named;
  }

  void maybeAddBlank(String emptyCells) {
    if (random.nextInt(8) == 0) {
      add(oneOf("", "  ", emptyCells));
      blank++;
    }
  }

  void addRecord(String line) {
    add(line);
    records++;
  }

  void maybeAddDamaged(String line) {
    if (random.nextInt(10) == 0) {
      damaged.put(text.length(), line);
      add(line);
    }
  }

  private void add(String line) {
    text.append(random.nextInt(10) == 0 ? LocalHadoop.BOM : "")
        .append(line)
        .append(oneOf("\n", "\r\n"));
  }

  String text() {
    return text.toString();
  }

  /** Returns the damaged lines by their offsets. */
  Map<Integer, String> damaged() {
    return damaged;
  }

  String counts() {
    return "%d read, %d blank, %d header, %d rejected"
        .formatted(records, blank, headers, damaged.size());
  }
}
