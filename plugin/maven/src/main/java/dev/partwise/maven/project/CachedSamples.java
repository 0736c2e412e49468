package dev.partwise.maven.project;

import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.wording.XmlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.Log;
import org.codehaus.plexus.component.repository.exception.ComponentLookupException;

/**
 * Fails the build if Maven's build cache does not track the jobs' sample input and expected output.
 * The cache would otherwise skip the jobs even after those files have changed.
 */
public record CachedSamples(MavenModule module, MojoExecution execution, Log log) {
  private static final String FOLDER = "src/test/hadoop";
  private static final String INPUT = "maven.build.cache.input.hadoop";
  private static final String GLOB = "maven.build.cache.input.glob";

  /**
   * Matches the files that can change a job's result: those in {@code input/} and {@code
   * expected/}. Hidden files are excluded, because the cache never reads them.
   */
  private static final Pattern DECIDES_VERDICT =
      Pattern.compile("[^./][^/]*(/cases/[^./][^/]*)?/(input|expected)(/[^./][^/]*)*");

  public void check() throws IOException {
    try {
      Optional<BuildCache> cache = BuildCache.of(module.container());
      if (cache.isPresent() && cache.get().maySkip(module.project(), execution)) {
        Optional<Path> missed = firstFileNotAmong(cache.get().inputs(module.project()));
        if (missed.isPresent()) {
          throw new ConfigurationException(
              "Maven's build cache would skip this goal after "
                  + module.layout().show(missed.get())
                  + " changes, because that file is not among its inputs. "
                  + advice(cache.get().defaultGlob()));
        }
      }
    } catch (ReflectiveOperationException | ComponentLookupException e) {
      log.warn("Cannot tell whether " + FOLDER + " is among the build cache's inputs: " + e);
    }
  }

  private Optional<Path> firstFileNotAmong(Set<Path> inputs) throws IOException {
    Path samples = module.layout().samples("");
    if (!Files.isDirectory(samples)) {
      return Optional.empty();
    }
    // Files that this build generated are ignored, because the cache listed its inputs before they
    // existed.
    long start = module.session().getStartTime().toInstant().toEpochMilli();
    try (Stream<Path> tree = Files.walk(samples)) {
      return tree.filter(file -> !inputs.contains(file) && Files.isRegularFile(file))
          .filter(file -> file.toFile().lastModified() < start)
          .filter(
              file ->
                  DECIDES_VERDICT
                      .matcher(samples.relativize(file).toString().replace('\\', '/'))
                      .matches())
          .sorted()
          .findFirst();
    }
  }

  private String advice(String defaultGlob) {
    Properties properties = module.project().getProperties();
    List<String> missing = new ArrayList<>();
    if (!FOLDER.equals(properties.getProperty(INPUT))) {
      missing.add(XmlText.element(INPUT, FOLDER));
    }
    if (!properties.getProperty(GLOB, defaultGlob).equals("*")) {
      missing.add(XmlText.element(GLOB, "*"));
    }
    return missing.isEmpty()
        ? "Remove the exclude that matches this file from the cache's configuration, or from the properties maven.build.cache.exclude.*."
        : "Set this in the POM's <properties>: " + String.join(" ", missing);
  }
}
