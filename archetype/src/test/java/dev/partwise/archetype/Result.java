package dev.partwise.archetype;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * What a driver left. Bytes are read as ISO-8859-1, one character each, so none gets lost.
 *
 * @param messages what it printed, and the exceptions of its tasks
 * @param files the lines of each output file
 */
record Result(int exitCode, String messages, Map<String, List<String>> files) {
  static Map<String, List<String>> filesIn(Path folder) throws IOException {
    Map<String, List<String>> files = new TreeMap<>();
    if (!Files.exists(folder)) {
      return files;
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        if (!name.equals("_SUCCESS") && !name.endsWith(".crc")) {
          files.put(name, lines(file));
        }
      }
    }
    return files;
  }

  private static List<String> lines(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes =
          (file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in).readAllBytes();
      return bytes.length == 0 ? List.of() : List.of(new String(bytes, ISO_8859_1).split("\n"));
    }
  }

  /**
   * Returns the sorted lines of each place, whichever map task wrote them, and leaves out empty
   * files.
   */
  static Map<String, List<String>> byPlace(Map<String, List<String>> files) {
    Map<String, List<String>> places = new TreeMap<>();
    files.forEach(
        (name, lines) ->
            places
                .computeIfAbsent(name.replaceFirst("/part-m-\\d+", ""), place -> new ArrayList<>())
                .addAll(lines));
    places.values().removeIf(List::isEmpty);
    places.values().forEach(Collections::sort);
    return places;
  }

  /** Returns the records of a job that must have succeeded, {@link #byPlace by place}. */
  Map<String, List<String>> records() {
    assertThat(exitCode).as(messages).isZero();
    Map<String, List<String>> places = byPlace(files);
    places.remove("_rejected");
    return places;
  }

  /** Returns a column of the rejected lines: 0 is the place, 1 the cause and 2 the line. */
  List<String> rejected(int column) {
    return byPlace(files).getOrDefault("_rejected", List.of()).stream()
        .map(line -> line.split("\t", 3)[column])
        .toList();
  }

  /** Returns the messages of a job that must have failed. */
  String failure() {
    assertThat(exitCode).as(messages).isOne();
    return messages;
  }
}
