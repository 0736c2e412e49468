package dev.partwise.maven.add;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.Layout;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.wording.Words;
import dev.partwise.protocol.wording.XmlText;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Adds a new job to a module: edits the POM and {@code .gitattributes}, and copies the job's test
 * input. If any change fails, all of them are undone.
 */
public record Adoption(Layout layout, Path pom, PomEditor.PluginUse plugin) {

  private static final String ATTRIBUTE = "**/src/test/hadoop/** -text";

  public void add(NewJob job) throws IOException {
    add(job, Map.of());
  }

  /**
   * Adds the job, and declares the plugin in other POMs of the build.
   *
   * @param others the POMs that need the plugin in their {@code <pluginManagement>}, each with the
   *     version to write
   */
  public void add(NewJob job, Map<Path, String> others) throws IOException {
    Path sample = layout.samples(job.id());
    List<Path> sources =
        job.input() == null || job.source().isPresent()
            ? List.of()
            : sourcesOf(job.id(), job.input());
    if (!sources.isEmpty() && Files.exists(sample, LinkOption.NOFOLLOW_LINKS)) {
      throw new ConfigurationException(
          layout.show(sample)
              + " exists already. "
              + (job.isCase()
                  ? "Give the test case another name."
                  : "Leave out hadoop.input to use that sample, or give another id with -Dhadoop.job."));
    }
    Map<Path, byte[]> edited = new LinkedHashMap<>();
    for (Map.Entry<Path, String> other : others.entrySet()) {
      edited.put(
          other.getKey(),
          PomEditor.withManagedPlugin(
              Files.readAllBytes(other.getKey()), plugin, other.getValue()));
    }
    if (!job.isCase()) {
      edited.put(pom, PomEditor.withJob(Files.readAllBytes(pom), plugin, job));
    }
    Map<Path, byte[]> replaced = new HashMap<>();
    Path attributes = layout.base().resolve(".gitattributes");
    String before = Files.exists(attributes) ? Files.readString(attributes, ISO_8859_1) : null;
    Path firstNew = sample;
    for (Path above = sample; above != null && Files.notExists(above); above = above.getParent()) {
      firstNew = above;
    }
    boolean changesAttributes =
        before == null || before.lines().noneMatch(line -> line.strip().equals(ATTRIBUTE));
    try {
      if (!sources.isEmpty()) {
        Folders.createWhole(
            sample.resolve(RunFiles.INPUT),
            Files.createDirectories(layout.samples("")),
            folder -> copy(sources, folder));
      }
      if (changesAttributes) {
        Files.writeString(attributes, withAttribute(requireNonNullElse(before, "")), ISO_8859_1);
      }
      for (Map.Entry<Path, byte[]> file : edited.entrySet()) {
        byte[] old = Files.readAllBytes(file.getKey());
        replace(file.getKey().toRealPath(), file.getValue());
        replaced.put(file.getKey(), old);
      }
    } catch (IOException e) {
      for (Map.Entry<Path, byte[]> file : replaced.entrySet()) {
        replace(file.getKey().toRealPath(), file.getValue());
      }
      if (!sources.isEmpty()) {
        Folders.delete(firstNew);
      }
      if (before != null) {
        Files.writeString(attributes, before, ISO_8859_1);
      } else {
        Files.deleteIfExists(attributes);
      }
      throw e;
    }
  }

  private List<Path> sourcesOf(String id, String input) throws IOException {
    List<Path> matches = Locations.isUri(input) ? List.of() : Locations.matches(input);
    if (matches.isEmpty()) {
      throw new ConfigurationException("hadoop.input does not exist on this machine: " + input);
    }
    long bytes = 0;
    for (Path match : matches) {
      if (layout.samples("any").startsWith(match)) {
        throw new ConfigurationException(
            "hadoop.input contains src/test/hadoop, so it would be copied into itself: "
                + input
                + ". Name only the data files.");
      }
      try (Stream<Path> tree = Files.walk(match, FileVisitOption.FOLLOW_LINKS)) {
        for (Iterator<Path> files = tree.filter(Files::isRegularFile).iterator();
            files.hasNext(); ) {
          bytes += Files.size(files.next());
          if (bytes > Layout.LARGEST_SAMPLE) {
            throw new ConfigurationException(
                "hadoop.input has more than 10 MB, which is too much for a sample in git. Run hadoop:add without it. Then either let the job read the data in place, by adding "
                    + XmlText.element("input", input)
                    + " to the job, or make a small sample of the data: mvn hadoop:shrink "
                    + Words.commandLine(List.of("-Dhadoop.job=" + id, "-Dhadoop.input=" + input)));
          }
        }
      }
    }
    return matches.size() == 1
            && Files.isDirectory(matches.get(0))
            && !Folders.entries(matches.get(0)).isEmpty()
        ? Folders.entries(matches.get(0))
        : matches;
  }

  private static void copy(List<Path> sources, Path folder) throws IOException {
    for (Path source : sources) {
      // Skip Hadoop's marker and checksum files. A .crc file would be wrong as soon as the
      // user edits the test input.
      if (!OutputNames.isMarker(String.valueOf(source.getFileName()))) {
        Folders.copy(source, folder.resolve(source.getFileName()));
      }
    }
  }

  private static String withAttribute(String text) {
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    return text + (text.isEmpty() || text.endsWith("\n") ? "" : newline) + ATTRIBUTE + newline;
  }

  /** Replaces a file atomically, so that a full disk cannot leave half a POM. */
  private static void replace(Path file, byte[] bytes) throws IOException {
    Path draft = file.resolveSibling(".pom-" + System.nanoTime() + ".draft");
    try {
      Files.write(Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES), bytes);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
