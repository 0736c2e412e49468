package dev.partwise.maven.project;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/**
 * A POM as written in its file, without inheritance or interpolation. Its module need not be part
 * of this build.
 */
public record PomFile(Path folder, Model model) {
  /** Reads the POM in a folder. Returns empty if there is none, or if it cannot be parsed. */
  public static Optional<PomFile> in(Path folder) throws IOException {
    if (!Files.isRegularFile(folder.resolve("pom.xml"))) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(folder.resolve("pom.xml"))) {
      return Optional.of(new PomFile(folder, new MavenXpp3Reader().read(in, false)));
    } catch (XmlPullParserException | EOFException e) {
      return Optional.empty();
    }
  }

  /** Returns {@code groupId:artifactId}. */
  public String key() {
    boolean inherits = model.getGroupId() == null && model.getParent() != null;
    return (inherits ? model.getParent().getGroupId() : model.getGroupId())
        + ":"
        + model.getArtifactId();
  }

  /**
   * Returns whether the module could have the given version. A version that comes from a property
   * is assumed to match.
   */
  public boolean mayHave(String version) {
    boolean inherits = model.getVersion() == null && model.getParent() != null;
    String own = String.valueOf(inherits ? model.getParent().getVersion() : model.getVersion());
    return own.equals(version) || own.contains("${");
  }

  /** Returns the folders of the modules that this POM lists, including those in profiles. */
  public List<Path> modules() {
    return Stream.concat(
            model.getModules().stream(),
            model.getProfiles().stream().flatMap(profile -> profile.getModules().stream()))
        .map(entry -> folder.resolve(entry.replaceFirst("pom\\.xml$", "")).normalize())
        .toList();
  }
}
