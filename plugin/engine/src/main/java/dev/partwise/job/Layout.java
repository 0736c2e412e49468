package dev.partwise.job;

import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Where a project keeps the files of its jobs. An id is {@code job} or {@code job/case}. */
public record Layout(Path base, Path target) {

  /** How many bytes the plugin puts into a sample, which goes into git. */
  public static final long LARGEST_SAMPLE = 10_000_000;

  public Path runs() {
    return target.resolve("hadoop");
  }

  public Path reports() {
    return target.resolve("hadoop-reports");
  }

  public Path run(String id) {
    return below(runs(), id);
  }

  public Path samples(String id) {
    return below(base.resolve("src").resolve("test").resolve("hadoop"), id);
  }

  /** Returns the names of the folders in a job's {@code cases}. */
  public List<String> cases(String job) throws IOException {
    return Folders.entries(samples(job).resolve("cases")).stream()
        .filter(Files::isDirectory)
        .map(folder -> folder.getFileName().toString())
        .filter(name -> !name.startsWith("."))
        .toList();
  }

  /** Returns a path as messages show it. */
  public String show(Path path) {
    return (path.startsWith(base) ? base.relativize(path) : path).toString();
  }

  /** Whether a place lies in {@code target} or holds it, so that every build changes it. */
  public boolean touchesTarget(Path place) {
    return place.startsWith(target) || target.startsWith(place);
  }

  private static Path below(Path folder, String id) {
    return folder.resolve(id.replace("/", "/cases/"));
  }
}
