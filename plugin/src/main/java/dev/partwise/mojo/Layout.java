package dev.partwise.mojo;

import dev.partwise.job.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.project.MavenProject;

/** Where a project keeps the files of its jobs. An id is {@code job} or {@code job/case}. */
record Layout(Path base, Path target) {
  static Layout of(MavenProject project) {
    return new Layout(project.getBasedir().toPath(), Path.of(project.getBuild().getDirectory()));
  }

  Path runs() {
    return target.resolve("hadoop");
  }

  Path run(String id) {
    return below(runs(), id);
  }

  Path samples(String id) {
    return below(base.resolve("src").resolve("test").resolve("hadoop"), id);
  }

  /** Returns the names of the folders in a job's {@code cases}. */
  List<String> cases(String job) throws IOException {
    return Folders.entries(samples(job).resolve("cases")).stream()
        .filter(Files::isDirectory)
        .map(folder -> folder.getFileName().toString())
        .filter(name -> !name.startsWith("."))
        .toList();
  }

  /** Returns a path as messages show it. */
  String show(Path path) {
    return (path.startsWith(base) ? base.relativize(path) : path).toString();
  }

  private static Path below(Path folder, String id) {
    return folder.resolve(id.replace("/", "/cases/"));
  }
}
