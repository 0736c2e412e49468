package dev.partwise.maven.revision;

import dev.partwise.maven.project.MavenModule;
import dev.partwise.maven.project.WrittenPoms;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.model.Model;
import org.apache.maven.plugin.MojoExecution;
import org.jspecify.annotations.Nullable;

/**
 * Works out which of this build's command-line options to pass to the Maven builds of the two
 * compared versions.
 */
record BuildOptions(MavenModule module, MojoExecution execution) {
  /** Returns the options for building the working tree. */
  List<String> all() throws IOException {
    return with(name -> true);
  }

  /**
   * Returns the options for building the other git revision. Properties that set a library's
   * version are left out. A library upgrade given with {@code -D} then applies only to the working
   * tree, and can be compared with the revision.
   */
  List<String> forARevision() throws IOException {
    Set<String> versions = libraryVersions();
    return with(name -> !versions.contains(name));
  }

  /**
   * Returns what affects a build from outside the git repository: the environment variables that
   * the POMs use, and the modification time of {@code settings.xml}. A version that was compiled
   * earlier is reused only if these are unchanged.
   */
  String surroundings() throws IOException {
    MavenExecutionRequest request = module.session().getRequest();
    return WrittenPoms.expressionsIn(poms().text())
            .filter(name -> name.startsWith("env."))
            .map(module.session().getSystemProperties()::getProperty)
            .toList()
            .toString()
        + Stream.ofNullable(request.getUserSettingsFile()).map(File::lastModified).toList();
  }

  private List<String> with(Predicate<String> isPassedOn) throws IOException {
    MavenExecutionRequest request = module.session().getRequest();
    List<String> options = new ArrayList<>(List.of("--batch-mode"));
    addFile("--settings", request.getUserSettingsFile(), options);
    addFile("--global-settings", request.getGlobalSettingsFile(), options);
    addFile("--toolchains", request.getUserToolchainsFile(), options);
    if (request.isOffline()) {
      options.add("--offline");
    }
    request.getActiveProfiles().forEach(id -> options.add("-P" + id));
    request.getInactiveProfiles().forEach(id -> options.add("-P!" + id));
    Set<String> configured = mavenConfig();
    Properties given = request.getUserProperties();
    for (String name : new TreeSet<>(given.stringPropertyNames())) {
      String setting = name + "=" + given.getProperty(name);
      boolean isConfigured =
          configured.contains(setting)
              || (setting.equals(name + "=true") && configured.contains(name));
      if (isPassedOn.test(name) && !isConfigured && !isOnlyForThisBuild(name)) {
        options.add("-D" + setting);
      }
    }
    options.addAll(
        List.of(
            "-Dstyle.color=never",
            "-Dmaven.build.cache.enabled=false",
            "-Dmaven.repo.local="
                + module.session().getRepositorySession().getLocalRepository().getBasedir()));
    return options;
  }

  /**
   * Returns whether a property must not be passed on to the Maven builds of the two compared
   * versions. This plugin's own options are held back. So are Maven's internal properties, because
   * in Maven 4 they point to the current build's folders.
   */
  private boolean isOnlyForThisBuild(String name) {
    return name.matches(
            "hadoop\\.property\\..*|session\\..*|style\\.color|maven\\.(?!compiler\\.|test\\.).*")
        || execution.getMojoDescriptor().getPluginDescriptor().getMojos().stream()
            .flatMap(goal -> goal.getParameters().stream())
            .anyMatch(
                parameter ->
                    name.startsWith("hadoop.")
                        && ("${" + name + "}").equals(parameter.getExpression()));
  }

  /**
   * Returns the options in {@code .mvn/maven.config}. They are not passed on to the Maven builds of
   * the two compared versions, because each version has its own copy of that file.
   */
  private Set<String> mavenConfig() throws IOException {
    File root = module.session().getRequest().getMultiModuleProjectDirectory();
    Path file = root == null ? null : root.toPath().resolve(".mvn/maven.config");
    return file == null || Files.notExists(file)
        ? Set.of()
        : Stream.concat(
                Files.readAllLines(file).stream(), Stream.of(Files.readString(file).split("\\s+")))
            .map(word -> word.strip().replaceFirst("^(-D|--define[= ])", ""))
            .collect(Collectors.toSet());
  }

  /**
   * Returns the properties that set a dependency's version, except those that also set the
   * project's own version.
   */
  private Set<String> libraryVersions() {
    WrittenPoms poms = poms();
    Set<String> names =
        poms.propertiesUsedBy(
            poms.withProfiles().stream()
                .flatMap(
                    part ->
                        Stream.concat(
                            part.getDependencies().stream(),
                            Stream.ofNullable(part.getDependencyManagement())
                                .map(DependencyManagement::getDependencies)
                                .flatMap(List::stream)))
                .map(Dependency::getVersion));
    names.removeAll(poms.propertiesUsedBy(poms.models().stream().map(Model::getVersion)));
    return names;
  }

  private WrittenPoms poms() {
    return WrittenPoms.of(module.session().getProjects());
  }

  private static void addFile(String option, @Nullable File file, List<String> options) {
    if (file != null && file.isFile()) {
      options.addAll(List.of(option, file.getAbsolutePath()));
    }
  }
}
