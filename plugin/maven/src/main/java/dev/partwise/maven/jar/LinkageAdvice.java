package dev.partwise.maven.jar;

import static dev.partwise.maven.project.ProjectClassPath.nameOf;

import dev.partwise.maven.project.MavenModule;
import dev.partwise.protocol.Thrown;
import dev.partwise.protocol.wording.XmlText;
import java.io.File;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactRequest;

/**
 * Explains a missing class, method or field: which artifact needs it, which version Maven chose,
 * and which dependency to add or pin.
 */
record LinkageAdvice(MavenModule module) {
  /**
   * Limits the search for a jar with the missing class, because each candidate may have to be
   * downloaded.
   */
  private static final int MOST_JARS_TRIED = 12;

  /** Libraries that ORC needs but does not declare in its POMs. */
  private static final List<Dependency> UNDECLARED =
      Stream.of(
              "com.google.protobuf:protobuf-java:3.25.5", "org.apache.hive:hive-storage-api:2.8.1")
          .map(name -> new Dependency(new DefaultArtifact(name), ""))
          .toList();

  String on(Thrown.MissingLink link) {
    Artifact asker = holderOf(link.asker()).orElse(null);
    String asks =
        (asker == null ? link.asker() : nameOf(asker))
            + " asks for "
            + link.type()
            + (link.member() == null ? "" : "." + link.member());
    List<Dependency> wanted = asker == null ? List.of() : declaredBy(asker);
    Optional<Artifact> chosen = holderOf(link.type());
    if (link.member() == null && chosen.isPresent()) {
      return asks
          + ", which is in "
          + nameOf(chosen.get())
          + ", in the scope "
          + chosen.get().getScope()
          + ". That library must also be on the tasks' class path.";
    }
    Optional<Dependency> right =
        chosen.isPresent()
            ? wanted.stream()
                .filter(each -> isVersionOf(chosen.get(), each) && !isChosen(each))
                .findFirst()
            : Stream.concat(wanted.stream(), UNDECLARED.stream())
                .filter(each -> !isChosen(each))
                .sorted(Comparator.comparingLong(each -> -sharedWords(each, link.type())))
                .limit(MOST_JARS_TRIED)
                .filter(each -> holds(each, link.type()))
                .findFirst();
    Optional<Artifact> other = chosen.or(() -> right.flatMap(this::otherVersionOf));
    if (other.isPresent()) {
      String lacks =
          asks
              + ", which "
              + nameOf(other.get())
              + " lacks. Maven chose that version"
              + route(other.get())
              + ". ";
      return lacks
          + right
              .map(each -> "Pin the required version in <dependencyManagement>: " + xml(each))
              .orElse("Pin a version that has it, in <dependencyManagement>.");
    }
    return asks
        + ", which no jar of the project has. "
        + right
            .map(each -> "Add this dependency: " + xml(each))
            .orElse("Add the dependency that has it.");
  }

  private static String route(Artifact artifact) {
    List<String> trail = artifact.getDependencyTrail();
    return trail.size() <= 2
        ? " since the POM names it"
        : " through " + trail.get(1).replace(":jar:", ":");
  }

  private Optional<Artifact> holderOf(String type) {
    return module.project().getArtifacts().stream()
        .filter(artifact -> artifact.getFile() != null && holds(artifact.getFile(), type))
        .findFirst();
  }

  private Optional<Artifact> otherVersionOf(Dependency wanted) {
    return module.project().getArtifacts().stream()
        .filter(artifact -> isVersionOf(artifact, wanted))
        .findFirst();
  }

  private boolean isChosen(Dependency wanted) {
    return otherVersionOf(wanted)
        .filter(artifact -> artifact.getVersion().equals(wanted.getArtifact().getVersion()))
        .isPresent();
  }

  private static boolean isVersionOf(Artifact artifact, Dependency wanted) {
    return artifact.getGroupId().equals(wanted.getArtifact().getGroupId())
        && artifact.getArtifactId().equals(wanted.getArtifact().getArtifactId());
  }

  /**
   * Returns an artifact's declared dependencies, including the provided and optional ones that
   * Maven does not pass on to the project.
   */
  private List<Dependency> declaredBy(Artifact artifact) {
    try {
      ArtifactDescriptorRequest request =
          new ArtifactDescriptorRequest(
              RepositoryUtils.toArtifact(artifact),
              module.project().getRemoteProjectRepositories(),
              null);
      return module
          .repositories()
          .readArtifactDescriptor(module.session().getRepositorySession(), request)
          .getDependencies()
          .stream()
          .filter(each -> !each.getScope().equals(Artifact.SCOPE_TEST))
          .toList();
    } catch (RepositoryException e) {
      // The POM cannot be read, for example when offline. The advice then names no specific
      // dependency.
      return List.of();
    }
  }

  private boolean holds(Dependency dependency, String type) {
    try {
      ArtifactRequest request =
          new ArtifactRequest(
              dependency.getArtifact(), module.project().getRemoteProjectRepositories(), null);
      return holds(
          module
              .repositories()
              .resolveArtifact(module.session().getRepositorySession(), request)
              .getArtifact()
              .getFile(),
          type);
    } catch (RepositoryException e) {
      return false;
    }
  }

  private static boolean holds(File entry, String type) {
    String file = type.replace('.', '/') + ".class";
    if (entry.isDirectory()) {
      return new File(entry, file).exists();
    }
    try (ZipFile jar = new ZipFile(entry)) {
      return jar.getEntry(file) != null;
    } catch (IOException e) {
      return false;
    }
  }

  private static long sharedWords(Dependency dependency, String type) {
    return Stream.of(
            (dependency.getArtifact().getGroupId() + "." + dependency.getArtifact().getArtifactId())
                .split("[.-]", -1))
        .distinct()
        .filter(type::contains)
        .count();
  }

  private static String xml(Dependency dependency) {
    org.eclipse.aether.artifact.Artifact artifact = dependency.getArtifact();
    return "<dependency>"
        + XmlText.element("groupId", artifact.getGroupId())
        + XmlText.element("artifactId", artifact.getArtifactId())
        + XmlText.element("version", artifact.getVersion())
        + "</dependency>";
  }
}
