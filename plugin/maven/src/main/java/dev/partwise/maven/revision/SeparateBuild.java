package dev.partwise.maven.revision;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.ConfigurationException;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.maven.project.PomFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.model.Build;
import org.apache.maven.project.MavenProject;

/**
 * Refuses a version whose build would reach outside the copy of its sources. Both versions would
 * then have the same classes, and any change would compare as equal.
 *
 * @param tree the copy
 */
public record SeparateBuild(Path tree) {
  static final String REFUSAL = "cannot be built by itself: ";

  /** Checks one module before it is compiled. */
  public void checkFolders(MavenProject project) {
    Build build = project.getBuild();
    List<String> folders =
        new ArrayList<>(
            List.of(
                build.getDirectory(), build.getOutputDirectory(), build.getTestOutputDirectory()));
    folders.addAll(project.getCompileSourceRoots());
    project.getResources().forEach(resource -> folders.add(resource.getDirectory()));
    for (String folder : folders) {
      if (!MavenModule.folderOf(project).resolve(folder).normalize().startsWith(tree)) {
        throw new ConfigurationException(
            REFUSAL
                + project.getArtifactId()
                + " uses "
                + folder
                + ", which is no relative path inside the repository. Make it one, or compare with a jar or a folder.");
      }
    }
  }

  /** Checks that no module of the repository comes as a jar that some other build has installed. */
  public void checkDependencies(MavenProject project) throws IOException {
    Map<String, PomFile> modules = new HashMap<>();
    try (Stream<Path> files = Files.walk(tree)) {
      for (Path pom : files.filter(file -> file.endsWith("pom.xml")).toList()) {
        PomFile.in(requireNonNull(pom.getParent()))
            .ifPresent(module -> modules.put(module.key(), module));
      }
    }
    for (Artifact library : project.getArtifacts()) {
      PomFile module = modules.get(ArtifactUtils.versionlessKey(library));
      if (module != null
          && module.mayHave(library.getBaseVersion())
          && !library.getFile().toPath().startsWith(tree)) {
        throw new ConfigurationException(
            REFUSAL
                + project.getArtifactId()
                + " gets the module "
                + tree.relativize(module.folder())
                + " from the local repository. List both modules in one POM's <modules>, or compare with a jar or a folder.");
      }
    }
  }
}
