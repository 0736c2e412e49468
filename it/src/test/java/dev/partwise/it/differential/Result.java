package dev.partwise.it.differential;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * The result of one run of a driver.
 *
 * @param succeeded whether the driver and every job that it submitted succeeded
 * @param files the content of each output file, with one character per byte; empty if the run
 *     failed
 */
record Result(boolean succeeded, Map<String, String> files) {

  private static final int SYNC_BYTES = 16;

  static Result of(boolean succeeded, Path output) throws IOException {
    Map<String, String> files = new TreeMap<>();
    if (succeeded && Files.exists(output)) {
      for (String name : Trees.names(output)) {
        if (!name.endsWith(".crc")) {
          files.put(name, withoutSyncMarks(Files.readString(output.resolve(name), ISO_8859_1)));
        }
      }
    }
    return new Result(succeeded, files);
  }

  /** Returns this result with the file names only, and no content. */
  Result withoutRecords() {
    Map<String, String> names = new TreeMap<>(files);
    names.replaceAll((name, content) -> "");
    return new Result(succeeded, names);
  }

  /**
   * Removes the random sync marker from an uncompressed SequenceFile. The marker follows two flags
   * and a count of 0 in the header.
   */
  private static String withoutSyncMarks(String bytes) {
    if (!bytes.startsWith("SEQ\6")) {
      return bytes;
    }
    int mark = bytes.indexOf("\0".repeat(6)) + 6;
    return bytes.replace(bytes.substring(mark, mark + SYNC_BYTES), "");
  }
}
