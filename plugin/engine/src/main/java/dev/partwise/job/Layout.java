package dev.partwise.job;

import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The folders in which a project keeps the test inputs, run files and reports of its jobs. Methods
 * identify a job by its name, and a test case by {@code job/case}.
 */
public record Layout(Path base, Path target) {

  /**
   * The most bytes that the plugin writes into a job's test input. Test inputs are committed to
   * git, so they must stay small.
   */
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

  /** Returns the names of a job's test cases, which are the folders in its {@code cases} folder. */
  public List<String> cases(String job) throws IOException {
    return Folders.entries(samples(job).resolve("cases")).stream()
        .filter(Files::isDirectory)
        .map(folder -> folder.getFileName().toString())
        .filter(name -> !name.startsWith("."))
        .toList();
  }

  /**
   * Formats a path for messages. A path inside the project is made relative to the project's
   * folder.
   */
  public String show(Path path) {
    return (path.startsWith(base) ? base.relativize(path) : path).toString();
  }

  /**
   * Whether a path is inside {@code target} or contains it, so that its content changes with every
   * build.
   */
  public boolean touchesTarget(Path place) {
    return place.startsWith(target) || target.startsWith(place);
  }

  private static Path below(Path folder, String id) {
    return folder.resolve(id.replace("/", "/cases/"));
  }
}
