package dev.partwise.job.plan;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.Layout;
import dev.partwise.job.config.Declaration;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.wording.Spelling;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds files and folders in a job's test folder that would be ignored because they are misnamed or
 * misplaced, such as {@code inputs} instead of {@code input}.
 */
record SampleChecks(Layout layout, List<Declaration> declared) {

  private static final String EXPECTED = "expected";
  private static final String CASES = "cases";

  void check() throws IOException {
    for (Declaration job : declared) {
      Path folder = layout.samples(job.id());
      List<String> names =
          Folders.entries(folder).stream().map(entry -> entry.getFileName().toString()).toList();
      for (String name : names) {
        Path entry = folder.resolve(name);
        if (List.of(RunFiles.INPUT, CASES).contains(name)) {
          checkLink(entry);
        }
        Optional<String> meant = meantName(entry, names);
        if (meant.isPresent() && !isNamedInThePom(entry)) {
          throw new ConfigurationException(
              layout.show(entry)
                  + " would be ignored. The folder has to be called "
                  + meant.get()
                  + ".");
        }
      }
      checkCases(folder.resolve(CASES));
    }
  }

  /**
   * Rejects a broken symbolic link anywhere in a folder of test input. Hadoop would skip the link,
   * or report it as a missing file.
   */
  void checkLinks(Path input) throws IOException {
    checkLink(input);
    if (Files.isDirectory(input)) {
      try (Stream<Path> tree = Files.walk(input, FileVisitOption.FOLLOW_LINKS)) {
        for (Iterator<Path> paths = tree.iterator(); paths.hasNext(); ) {
          checkLink(paths.next());
        }
      }
    }
  }

  void checkLink(Path path) throws IOException {
    if (!Files.exists(path) && Files.isSymbolicLink(path)) {
      throw new ConfigurationException(
          layout.show(path)
              + " is a symbolic link to "
              + Files.readSymbolicLink(path)
              + ", which does not exist.");
    }
  }

  private void checkCases(Path cases) throws IOException {
    for (Path entry : Folders.entries(cases)) {
      String name = entry.getFileName().toString();
      if (!Files.isDirectory(entry)
          && !name.matches("(?i)\\..*|readme.*")
          && !isNamedInThePom(entry)) {
        checkLink(entry);
        Path place =
            cases.resolve(name.replaceFirst("\\..*", "")).resolve(RunFiles.INPUT).resolve(name);
        throw new ConfigurationException(
            layout.show(entry)
                + " would be ignored, since a case is a folder. Move it to "
                + layout.show(place)
                + ".");
      }
    }
  }

  private static Optional<String> meantName(Path entry, List<String> neighbours)
      throws IOException {
    String name = entry.getFileName().toString();
    if (List.of(RunFiles.INPUT, EXPECTED, CASES).contains(name)
        || name.startsWith(EXPECTED + ".partwise-")) {
      return Optional.empty();
    }
    if (name.matches("(?i)expect(ed)?")
        || (!neighbours.contains(EXPECTED)
            && (name.matches("(?i)expect.*") || isNear(name, EXPECTED)))) {
      return Optional.of(EXPECTED);
    }
    if (!neighbours.contains(RunFiles.INPUT) && isNear(name, RunFiles.INPUT)) {
      return Optional.of(RunFiles.INPUT);
    }
    boolean holdsCases =
        Folders.entries(entry).stream()
            .anyMatch(inside -> Files.exists(inside.resolve(RunFiles.INPUT)));
    return name.matches("(?i)cases?") || (isNear(name, CASES) && holdsCases)
        ? Optional.of(CASES)
        : Optional.empty();
  }

  private static boolean isNear(String name, String right) {
    return !Spelling.near(name, List.of(right)).isEmpty();
  }

  private boolean isNamedInThePom(Path entry) {
    String tail = requireNonNull(entry.getParent()).getFileName() + "/" + entry.getFileName();
    return declared.stream()
        .anyMatch(
            job ->
                (job.input() + " " + job.args() + job.properties())
                    .replace('\\', '/')
                    .contains(tail));
  }
}
