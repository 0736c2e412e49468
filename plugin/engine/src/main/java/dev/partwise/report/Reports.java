package dev.partwise.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.check.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes and deletes the report files: {@code TEST-<id>.xml} for each job, and {@code index.html}.
 */
public final class Reports {
  /**
   * Every report file starts with this comment. Partwise only deletes files that have it, so that
   * it never deletes a user's file.
   */
  private static final String SIGNATURE = "<!-- Written by Partwise; the next run replaces it. -->";

  private static final int HEAD_BYTES = 200;

  private Reports() {}

  /** Replaces all report files with new ones for the given executions. */
  public static void write(Path directory, List<Execution> executions) throws IOException {
    clear(directory);
    Files.createDirectories(directory);
    Set<String> taken = new HashSet<>();
    for (Execution execution : executions) {
      Map<String, List<Verdict>> suites = new LinkedHashMap<>();
      for (Verdict verdict : execution.verdicts()) {
        suites
            .computeIfAbsent(verdict.plan().id().split("/", 2)[0], job -> new ArrayList<>())
            .add(verdict);
      }
      for (Map.Entry<String, List<Verdict>> suite : suites.entrySet()) {
        String name = suite.getKey();
        while (!taken.add(name)) {
          name += "@" + execution.name().replaceAll("[^\\w.-]", "_");
        }
        Files.writeString(
            directory.resolve("TEST-" + name + ".xml"),
            JUnitXml.render(name, suite.getValue(), execution.secrets()));
      }
    }
    Files.writeString(directory.resolve("index.html"), HtmlPage.render(directory, executions));
  }

  public static void clear(Path directory) throws IOException {
    if (Files.isDirectory(directory)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
        for (Path file : files) {
          if (isReport(file)) {
            Files.delete(file);
          }
        }
      }
    }
  }

  private static boolean isReport(Path file) throws IOException {
    String name = file.getFileName().toString();
    boolean named =
        name.equals("index.html") || (name.startsWith("TEST-") && name.endsWith(".xml"));
    if (!named || !Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD_BYTES), UTF_8).contains(SIGNATURE);
    }
  }
}
