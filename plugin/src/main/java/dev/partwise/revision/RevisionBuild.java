package dev.partwise.revision;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.files.Folders;
import dev.partwise.fork.Child;
import dev.partwise.model.ClassPath;
import dev.partwise.model.ConfigurationException;
import dev.partwise.module.MavenModule;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.model.ActivationProperty;
import org.apache.maven.model.Model;
import org.apache.maven.model.Profile;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** Compiles a revision of one module, with the modules that it needs, once for each commit. */
record RevisionBuild(MavenModule module, MojoExecution execution, Log log, Git git, String name) {
  private static final int ERRORS_SHOWN = 8;

  ClassPath classPath(String commit, Path revisions) throws IOException {
    List<String> options = options();
    Path folder =
        revisions.resolve(
            commit + "-" + Integer.toHexString((options + execution.getVersion()).hashCode()));
    Path file = folder.resolve("class-path");
    Optional<ClassPath> built = ClassPathFile.read(file);
    if (built.isPresent()) {
      return built.get();
    }
    log.info("Compiling " + name + ".");
    Folders.delete(folder);
    Path tree = Files.createDirectories(folder.resolve("tree"));
    git.checkOut(commit, tree);
    // Maven would otherwise look further up, and find that of the working tree.
    Files.createDirectories(tree.resolve(".mvn"));
    Path own = tree.resolve(git.prefix());
    if (Files.notExists(own.resolve("pom.xml"))) {
      throw new ConfigurationException(name + " has no " + git.prefix() + "pom.xml.");
    }
    Path started =
        module
            .project()
            .getBasedir()
            .toPath()
            .relativize(module.session().getTopLevelProject().getBasedir().toPath());
    Path root = aggregatorOf(own, own.resolve(started).normalize(), tree);
    List<String> command = new ArrayList<>(List.of(launcher()));
    command.addAll(options);
    if (!root.equals(own)) {
      command.addAll(List.of("--projects", root.relativize(own).toString(), "--also-make"));
    }
    command.addAll(
        List.of(
            "-Dpartwise.module=" + own,
            "-Dpartwise.file=" + file,
            "test-compile",
            execution.getPlugin().getKey() + ":" + execution.getVersion() + ":class-path"));
    Path output = folder.resolve("build.log");
    ProcessBuilder maven =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
    // They are meant for this build, and may hold its goals or a debugger's port.
    maven
        .environment()
        .keySet()
        .removeAll(Set.of("MAVEN_ARGS", "MAVEN_BASEDIR", "MAVEN_DEBUG_OPTS"));
    Child.runToItsEnd(maven);
    built = ClassPathFile.read(file);
    if (built.isEmpty()) {
      throw new ConfigurationException(
          name
              + " does not compile. Its log is "
              + module.layout().show(output)
              + ":\n"
              + new String(Files.readAllBytes(output), UTF_8)
                  .lines()
                  .filter(line -> line.matches("\\[ERROR] \\S.*"))
                  .limit(ERRORS_SHOWN)
                  .map(line -> line.replace(tree + File.separator, "").replace("[ERROR] ", "  "))
                  .collect(Collectors.joining("\n")));
    }
    return built.get();
  }

  /** Other properties stay behind, so that a version on the command line is only this build's. */
  private List<String> options() {
    MavenExecutionRequest request = module.session().getRequest();
    List<String> options =
        new ArrayList<>(
            List.of(
                "--batch-mode",
                "-Dstyle.color=never",
                "-Dmaven.build.cache.enabled=false",
                "-Dmaven.repo.local="
                    + module.session().getRepositorySession().getLocalRepository().getBasedir()));
    addFile("--settings", request.getUserSettingsFile(), options);
    addFile("--global-settings", request.getGlobalSettingsFile(), options);
    addFile("--toolchains", request.getUserToolchainsFile(), options);
    if (request.isOffline()) {
      options.add("--offline");
    }
    request.getActiveProfiles().forEach(id -> options.add("-P" + id));
    request.getInactiveProfiles().forEach(id -> options.add("-P!" + id));
    for (MavenProject project = module.project(); project != null; project = project.getParent()) {
      for (Profile profile : project.getModel().getProfiles()) {
        ActivationProperty switched =
            profile.getActivation() == null ? null : profile.getActivation().getProperty();
        String property = switched == null ? "" : switched.getName().replaceFirst("^!", "");
        if (request.getUserProperties().containsKey(property)) {
          options.add("-D" + property + "=" + request.getUserProperties().getProperty(property));
        }
      }
    }
    return options;
  }

  private static void addFile(String option, @Nullable File file, List<String> options) {
    if (file != null && file.isFile()) {
      options.addAll(List.of(option, file.getAbsolutePath()));
    }
  }

  private static String launcher() {
    return Path.of(
            System.getProperty("maven.home"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd")
        .toString();
  }

  /**
   * Returns the outermost folder whose POM leads to the module, so that its siblings are the
   * revision's too.
   */
  private static Path aggregatorOf(Path own, Path started, Path tree) throws IOException {
    Path root = own;
    for (Path above = own.getParent();
        above != null && above.startsWith(tree);
        above = above.getParent()) {
      if (modulesOf(above).contains(root)) {
        root = above;
      }
    }
    // In a flat layout it lies beside its modules.
    return started.startsWith(tree) && modulesOf(started).contains(root) ? started : root;
  }

  private static List<Path> modulesOf(Path folder) throws IOException {
    if (Files.notExists(folder.resolve("pom.xml"))) {
      return List.of();
    }
    try (InputStream in = Files.newInputStream(folder.resolve("pom.xml"))) {
      Model pom = new MavenXpp3Reader().read(in, false);
      return Stream.concat(
              pom.getModules().stream(),
              pom.getProfiles().stream().flatMap(profile -> profile.getModules().stream()))
          .map(entry -> folder.resolve(entry.replaceFirst("pom\\.xml$", "")).normalize())
          .toList();
    } catch (XmlPullParserException e) {
      return List.of();
    }
  }
}
