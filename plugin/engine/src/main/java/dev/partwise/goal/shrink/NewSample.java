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
import java.util.ArrayList;
import java.util.List;

/**
 * The sample of a job or of a new case.
 *
 * @param namesItsInput whether the job has an {@code <input>}, and so would not read a sample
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
          "The name of a case takes letters, digits, dots and hyphens, unlike that in " + id + ".");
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
          "The job " + id + " has an <input>, and would not read a sample. " + nameAnother());
    }
  }

  /**
   * Stores the files, unless they are too large for a sample.
   *
   * @param isSmallest false if shrinking ran out of time, so that most lines may be needless
   * @param options those that make a further shrink keep the same lines
   */
  public void store(Path files, boolean isSmallest, List<String> options) throws IOException {
    requireFree();
    long bytes = Folders.size(files);
    if (bytes > (isSmallest ? Layout.LARGEST_SAMPLE : LARGEST_UNFINISHED)) {
      Path kept = layout.target().resolve("hadoop-shrunk").resolve(id);
      Folders.delete(kept);
      Files.createDirectories(requireNonNull(kept.getParent()));
      Files.move(files, kept);
      List<String> words = new ArrayList<>(List.of("-Dhadoop.job=" + id, "-Dhadoop.input=" + kept));
      words.addAll(options);
      throw new ConfigurationException(
          "The smallest input that was found has "
              + Words.count(bytes, "byte")
              + " of real data, which is too much for a sample in git. It is in "
              + layout.show(kept)
              + "."
              + (isSmallest
                  ? ""
                  : " hadoop.shrinkSeconds ran out. To go on from there: mvn hadoop:shrink "
                      + Words.commandLine(words)));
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
    return "Name a new case, as in -Dhadoop.job=" + id.replaceFirst("/.*", "") + "/another.";
  }
}
