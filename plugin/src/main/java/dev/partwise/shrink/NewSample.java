package dev.partwise.shrink;

import static java.util.Objects.requireNonNull;

import dev.partwise.files.Folders;
import dev.partwise.model.ConfigurationException;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/**
 * The sample of a job or of a new case.
 *
 * @param namesItsInput whether the job has an {@code <input>}, and so would not read a sample
 */
public record NewSample(Layout layout, String id, boolean namesItsInput) {
  public Path input() {
    return layout.samples(id).resolve(JobPlan.INPUT);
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

  /** It appears whole or not at all, whenever the build is killed. */
  public void store(Path files) throws IOException {
    requireFree();
    Path samples = Files.createDirectories(layout.samples(""));
    Path firstNew = input();
    while (Files.notExists(requireNonNull(firstNew.getParent()))) {
      firstNew = firstNew.getParent();
    }
    Path draft = samples.resolve(".partwise-tmp");
    try {
      Folders.delete(draft);
      Path copy = draft.resolve(firstNew.relativize(input()));
      Files.createDirectories(requireNonNull(copy.getParent()));
      Folders.copy(files, copy);
      Files.move(draft, firstNew);
    } finally {
      Folders.delete(draft);
    }
  }

  private String nameAnother() {
    return "Name a new case, as in -Dhadoop.job=" + id.replaceFirst("/.*", "") + "/another.";
  }
}
