package dev.partwise.maven.revision;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.ClassPath;
import eu.maveniverse.domtrip.Document;
import eu.maveniverse.domtrip.Element;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * The class path and configuration of one compiled version of a module. The child Maven build
 * writes it to a file, and the build that started the child reads it.
 *
 * @param configuration the plugin's {@code <configuration>} in that version's POM
 */
public record BuiltVersion(ClassPath classPath, Xpp3Dom configuration) {
  private static final int CLASS_PATH_LINES = 4;

  public void write(Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    for (List<Path> entries :
        List.of(classPath.all(), classPath.hadoop(), classPath.perJob(), classPath.project())) {
      lines.add(
          entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    }
    lines.add(configuration.toString());
    // Write through a temporary file, which only its owner can read, because the configuration may
    // contain a password.
    Path draft = Files.createTempFile(requireNonNull(file.getParent()), "version", ".draft");
    Files.move(
        Files.writeString(draft, String.join("\n", lines)), file, StandardCopyOption.ATOMIC_MOVE);
  }

  /**
   * Reads the file. Returns empty if the file, or any entry of its class path, no longer exists.
   */
  public static Optional<BuiltVersion> read(Path file) throws IOException {
    if (Files.notExists(file)) {
      return Optional.empty();
    }
    List<String> lines = List.of(Files.readString(file).split("\n", CLASS_PATH_LINES + 1));
    List<List<Path>> parts =
        lines.stream()
            .limit(CLASS_PATH_LINES)
            .map(
                line ->
                    Stream.of(line.split(File.pathSeparator))
                        .filter(entry -> !entry.isEmpty())
                        .map(Path::of)
                        .toList())
            .toList();
    ClassPath classPath = new ClassPath(parts.get(0), parts.get(1), parts.get(2), parts.get(3));
    if (!Stream.concat(classPath.hadoop().stream(), classPath.perJob().stream())
        .allMatch(Files::exists)) {
      return Optional.empty();
    }
    return Optional.of(
        new BuiltVersion(classPath, domOf(Document.of(lines.get(CLASS_PATH_LINES)).root())));
  }

  /**
   * Converts an element by hand, because Maven 3.9 exposes {@link Xpp3Dom} to plugins but not its
   * parser.
   */
  private static Xpp3Dom domOf(Element element) {
    Xpp3Dom dom = new Xpp3Dom(element.name());
    element.childElements().map(BuiltVersion::domOf).forEach(dom::addChild);
    if (dom.getChildCount() == 0) {
      dom.setValue(element.textContent());
    }
    return dom;
  }
}
