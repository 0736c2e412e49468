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
 * Checks that each version in a comparison, such as a git revision, is built only from its own copy
 * of the sources. Otherwise both versions could get the same classes, and the comparison would miss
 * every change.
 *
 * @param tree the folder with the copy of the sources
 */
public record SeparateBuild(Path tree) {
  static final String REFUSAL = "cannot be built by itself: ";

  /**
   * Checks that a module's source and output folders are inside the copy of the sources. Called
   * before the module is compiled.
   */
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
                + ", which is outside the copy of the sources. Use a relative path inside the repository, or compare with a jar or a folder.");
      }
    }
  }

  /**
   * Checks that no module of the git repository is resolved to a jar that another build installed
   * in the local Maven repository.
   */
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
