package dev.partwise.it.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The records of an output, in any order: how many each file has, and a sum of their hashes. */
record Records(Map<String, Tally> byFile) {
  record Tally(long lines, long hash) {
    Tally plus(Tally other) {
      return new Tally(lines + other.lines, hash + other.hash);
    }
  }

  Records() {
    this(new HashMap<>());
  }

  /** Reads a folder. The parts that several map tasks wrote to a subfolder count as one file. */
  static Records in(Path output) throws IOException {
    Records records = new Records();
    for (String name : dataFiles(output)) {
      String file = name.replaceFirst("/part-m-\\d+$", "");
      try (Stream<String> lines = Files.lines(output.resolve(name), ISO_8859_1)) {
        lines.forEach(line -> records.add(file, line));
      }
    }
    return records;
  }

  static List<String> dataFiles(Path output) throws IOException {
    return Trees.names(output).stream()
        .filter(name -> !name.equals("_SUCCESS") && !name.endsWith(".crc"))
        .toList();
  }

  void add(String file, String line) {
    // A plain sum of hash codes would not notice digits that moved from one line to another.
    long hash = new SplittableRandom(line.hashCode()).nextLong();
    byFile.merge(file, new Tally(1, hash), Tally::plus);
  }
}
