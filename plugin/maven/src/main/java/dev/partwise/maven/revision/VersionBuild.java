package dev.partwise.maven.revision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.partwise.job.ConfigurationException;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.maven.project.PomFile;
import dev.partwise.protocol.files.Folders;
import dev.partwise.run.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.Log;

/**
 * Compiles one version of a module, and the modules that it needs, from a copy of the sources.
 *
 * @param top the top folder of the repository's working tree
 * @param name the version's name in messages
 * @param folder the folder for the copy, which is kept for later comparisons
 */
record VersionBuild(
    MavenModule module, MojoExecution execution, Log log, Path top, String name, Path folder) {
  private static final int ERRORS_SHOWN = 8;

  /**
   * Returns the folder with this version's copy of the sources. It corresponds to the top folder of
   * the repository.
   */
  Path tree() {
    return folder.resolve("tree");
  }

  /** Compiles this version, or reuses the result of an earlier comparison. */
  BuiltVersion build(Folders.Filler sources, List<String> options) throws IOException {
    Path file = folder.resolve("version");
    Optional<BuiltVersion> built = BuiltVersion.read(file);
    if (built.isPresent()) {
      return built.get();
    }
    log.info("Compiling " + name + ".");
    Folders.delete(folder);
    sources.fill(Files.createDirectories(tree()));
    Path own = copyOf(module.layout().base());
    if (Files.notExists(own.resolve("pom.xml"))) {
      throw new ConfigurationException(
          name + " has no " + tree().relativize(own.resolve("pom.xml")) + ".");
    }
    Path root = aggregatorOf(own);
    // Without a .mvn folder in the copy, Maven would search the parent folders and use the working
    // tree's .mvn.
    if (Stream.iterate(root, each -> each.startsWith(tree()), Path::getParent)
        .noneMatch(each -> Files.isDirectory(each.resolve(".mvn")))) {
      Files.createDirectories(root.resolve(".mvn"));
    }
    List<String> command = new ArrayList<>(List.of(launcher()));
    command.addAll(options);
    if (!root.equals(own)) {
      command.addAll(List.of("--projects", root.relativize(own).toString(), "--also-make"));
    }
    String goal = execution.getPlugin().getKey() + ":" + execution.getVersion() + ":class-path";
    command.addAll(
        List.of(
            "-Dpartwise.tree=" + tree(),
            "-Dpartwise.module=" + own,
            "-Dpartwise.file=" + file,
            goal + "@before",
            "test-compile",
            goal));
    Path output = folder.resolve("build.log");
    ProcessBuilder maven =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
    // Do not pass these environment variables to the child Maven build. They are meant for
    // the current build, and may contain its goals or a debugger's port.
    maven
        .environment()
        .keySet()
        .removeAll(Set.of("MAVEN_ARGS", "MAVEN_BASEDIR", "MAVEN_DEBUG_OPTS"));
    maven.environment().keySet().removeAll(Git.REPOSITORY_VARIABLES);
    Child.runToItsEnd(maven);
    built = BuiltVersion.read(file);
    if (built.isEmpty()) {
      throw failure(output);
    }
    return built.get();
  }

  private ConfigurationException failure(Path output) throws IOException {
    String subject = name.replaceFirst("^the ", "The ");
    List<String> errors =
        new String(Files.readAllBytes(output), UTF_8)
            .lines()
            .filter(line -> line.matches("\\[ERROR] \\S.*"))
            .toList();
    for (String error : errors) {
      if (error.contains(SeparateBuild.REFUSAL)) {
        return new ConfigurationException(
            subject
                + " "
                + error
                    .substring(error.indexOf(SeparateBuild.REFUSAL))
                    .replace(" -> [Help 1]", ""));
      }
    }
    return new ConfigurationException(
        subject
            + " does not compile. Files that git ignores are not part of this build. The log is "
            + module.layout().show(output)
            + ":\n"
            + errors.stream()
                .limit(ERRORS_SHOWN)
                .map(line -> line.replace(tree() + File.separator, "").replace("[ERROR] ", "  "))
                .collect(Collectors.joining("\n")));
  }

  private Path copyOf(Path original) {
    return tree().resolve(top.relativize(original)).normalize();
  }

  private static String launcher() {
    return Path.of(
            System.getProperty("maven.home"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd")
        .toString();
  }

  /**
   * Returns the folder of the outermost aggregator POM that includes the module, so that sibling
   * modules are built too.
   */
  private Path aggregatorOf(Path own) throws IOException {
    Set<Path> chain = new LinkedHashSet<>();
    Path root = own;
    for (Optional<Path> next = Optional.of(own);
        next.isPresent() && chain.add(next.get());
        next = listing(root)) {
      root = next.get();
    }
    return root;
  }

  /**
   * Returns the folder of a POM that lists the given module. In a flat layout, that folder is next
   * to the module instead of above it.
   */
  private Optional<Path> listing(Path listed) throws IOException {
    List<Path> candidates =
        new ArrayList<>(
            Stream.iterate(listed.getParent(), each -> each.startsWith(tree()), Path::getParent)
                .toList());
    candidates.add(copyOf(MavenModule.folderOf(module.session().getTopLevelProject())));
    candidates.addAll(Folders.entries(requireNonNull(listed.getParent())));
    for (Path candidate : candidates) {
      if (candidate.startsWith(tree())
          && PomFile.in(candidate).filter(pom -> pom.modules().contains(listed)).isPresent()) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }
}
