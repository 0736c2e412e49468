package dev.partwise.maven.project;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;

/** Works out where a module's build copies its resources to. */
public record ResourceCopies(MavenProject project) {

  private record CopiedFolder(Path from, Path to) {
    Stream<Path> copyOf(Path file) {
      return Stream.of(file)
          .filter(each -> each.startsWith(from))
          .map(from::relativize)
          .map(to::resolve);
    }

    boolean supplies(Path copy) {
      return copy.startsWith(to) && Files.exists(from.resolve(to.relativize(copy)));
    }
  }

  /**
   * Returns the copies of a deleted resource in the build's output, except where another resource
   * now provides the same file.
   */
  public List<Path> leftBy(Path deleted) {
    List<CopiedFolder> folders =
        Stream.concat(
                folders(project.getResources(), project.getBuild().getOutputDirectory()),
                folders(project.getTestResources(), project.getBuild().getTestOutputDirectory()))
            .toList();
    return folders.stream()
        .flatMap(folder -> folder.copyOf(deleted))
        .filter(copy -> folders.stream().noneMatch(folder -> folder.supplies(copy)))
        .toList();
  }

  private Stream<CopiedFolder> folders(List<Resource> resources, String classes) {
    return resources.stream()
        .map(
            resource ->
                new CopiedFolder(
                    MavenModule.folderOf(project).resolve(resource.getDirectory()).normalize(),
                    Path.of(classes)
                        .resolve(requireNonNullElse(resource.getTargetPath(), ""))
                        .normalize()));
  }
}
