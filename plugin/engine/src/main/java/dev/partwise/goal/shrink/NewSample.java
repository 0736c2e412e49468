package dev.partwise.goal.shrink;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.Layout;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * The sample (test input) that {@code hadoop:shrink} is going to write. It is either a job's first
 * sample, or the sample of a new test case.
 *
 * @param id {@code job} or {@code job/case}
 * @param namesItsInput whether the job has an {@code <input>} in the POM. Such a job reads that
 *     input, and would ignore the new sample.
 */
public record NewSample(Layout layout, String id, boolean namesItsInput) {
  private static final long LARGEST_UNFINISHED = 100_000;

  public Path input() {
    return layout.samples(id).resolve(RunFiles.INPUT);
  }

  public void requireFree() {
    boolean isCase = id.contains("/");
    if (isCase && !id.matches("[^/]+/[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*")) {
      throw new ConfigurationException(
          "The name of a test case may only contain letters, digits, underscores, dots and hyphens, and cannot start with a dot or a hyphen. Change the name in -Dhadoop.job="
              + id
              + ".");
    }
    for (Path taken :
        isCase
            ? List.of(layout.samples(id))
            : List.of(input(), input().resolveSibling("expected"))) {
      if (Files.exists(taken, LinkOption.NOFOLLOW_LINKS)) {
        throw new ConfigurationException(
            layout.show(taken) + " exists already, and is not overwritten. " + nameAnother());
      }
    }
    if (namesItsInput) {
      throw new ConfigurationException(
          "The job "
              + id
              + " has an <input> in the POM, so it would never read the new sample. "
              + nameAnother());
    }
  }

  /**
   * Saves the shrunk input in the folder of the new test input. If the files are too large to
   * commit, moves them to {@code target/hadoop-shrunk} instead, and throws an exception that says
   * so.
   *
   * @param isSmallest false if shrinking stopped early, so that most lines may be unnecessary
   * @param toContinueFrom given a folder, returns the Maven command that continues to shrink its
   *     files
   */
  public void store(Path files, boolean isSmallest, Function<Path, String> toContinueFrom)
      throws IOException {
    requireFree();
    long bytes = Folders.size(files);
    if (bytes > (isSmallest ? Layout.LARGEST_SAMPLE : LARGEST_UNFINISHED)) {
      Path kept = layout.target().resolve("hadoop-shrunk").resolve(id);
      Folders.delete(kept);
      Files.createDirectories(requireNonNull(kept.getParent()));
      Files.move(files, kept);
      throw new ConfigurationException(
          "The smallest input found has "
              + Words.count(bytes, "byte")
              + " of real data, which is too much for a sample in git. It was written to "
              + layout.show(kept)
              + " instead."
              + (isSmallest
                  ? ""
                  : " Shrinking did not finish. To continue from there: "
                      + toContinueFrom.apply(kept)));
    }
    Folders.createWhole(
        input(),
        Files.createDirectories(layout.samples("")),
        folder -> {
          for (Path entry : Folders.entries(files)) {
            Folders.copy(entry, folder.resolve(entry.getFileName()));
          }
        });
  }

  private String nameAnother() {
    return "Name a new test case, as in -Dhadoop.job=" + id.replaceFirst("/.*", "") + "/another.";
  }
}
