package dev.partwise.revision;

import dev.partwise.model.ClassPath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the build of a revision hands a module's class path to the build that has started it. */
public final class ClassPathFile {
  private ClassPathFile() {}

  public static void write(ClassPath classPath, Path file) throws IOException {
    Path draft = file.resolveSibling(file.getFileName() + ".draft");
    Files.write(
        draft,
        Stream.of(classPath.all(), classPath.hadoop(), classPath.perJob())
            .map(
                entries ->
                    entries.stream()
                        .map(Path::toString)
                        .collect(Collectors.joining(File.pathSeparator)))
            .toList());
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Returns nothing if the file, or any entry that it lists, is gone. */
  static Optional<ClassPath> read(Path file) throws IOException {
    if (Files.notExists(file)) {
      return Optional.empty();
    }
    List<List<Path>> parts =
        Files.readAllLines(file).stream()
            .map(
                line ->
                    Stream.of(line.split(File.pathSeparator))
                        .filter(entry -> !entry.isEmpty())
                        .map(Path::of)
                        .toList())
            .toList();
    return Optional.of(ClassPath.of(parts.get(0), parts.get(1), parts.get(2)))
        .filter(
            classPath ->
                Stream.concat(classPath.hadoop().stream(), classPath.perJob().stream())
                    .allMatch(Files::exists));
  }
}
