package dev.partwise.maven.revision;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.stream.Stream;

/**
 * The current sources of a git repository, including uncommitted changes.
 *
 * @param files the files that git does not ignore, except for Maven's build output
 */
record WorkingTree(Path top, List<Path> files) {
  /** Files larger than this are assumed to be data, and are linked instead of copied. */
  private static final long LARGEST_COPY = 8 << 20;

  static WorkingTree of(Git git, Path target) throws IOException {
    Path top = git.folder();
    return new WorkingTree(
        top,
        git.workingFiles().stream()
            .filter(file -> !file.startsWith(target) && !isBuilt(file, top))
            .toList());
  }

  /**
   * Returns whether a file is in a module's {@code target} folder, which may be missing from {@code
   * .gitignore}.
   */
  static boolean isBuilt(Path file, Path top) {
    return Stream.iterate(file, each -> !each.equals(top), Path::getParent)
        .anyMatch(each -> each.endsWith("target") && Files.exists(each.resolveSibling("pom.xml")));
  }

  /** Returns a fingerprint of the files' names, sizes and modification times. */
  String state() throws IOException {
    StringBuilder state = new StringBuilder();
    for (Path file : files) {
      BasicFileAttributes facts =
          Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      state
          .append(file)
          .append(' ')
          .append(facts.size())
          .append(' ')
          .append(facts.lastModifiedTime());
    }
    return state.toString();
  }

  void copyTo(Path folder) throws IOException {
    for (Path file : files) {
      Path copy = folder.resolve(top.relativize(file));
      Files.createDirectories(requireNonNull(copy.getParent()));
      if (!Files.isSymbolicLink(file) && Files.size(file) > LARGEST_COPY) {
        Files.createSymbolicLink(copy, file);
      } else {
        Files.copy(file, copy, LinkOption.NOFOLLOW_LINKS);
      }
    }
  }
}
