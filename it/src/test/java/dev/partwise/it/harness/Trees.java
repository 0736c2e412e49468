package dev.partwise.it.harness;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads whole folders. */
public final class Trees {
  private Trees() {}

  /** Returns the paths of all files below a folder, sorted, with {@code /} between the parts. */
  public static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    }
  }

  /** Returns each file's text by its name, without {@code _SUCCESS} and checksum files. */
  public static Map<String, String> read(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String name : names(folder)) {
      if (!name.endsWith("_SUCCESS") && !name.endsWith(".crc")) {
        files.put(name, Files.readString(folder.resolve(name)));
      }
    }
    return files;
  }
}
