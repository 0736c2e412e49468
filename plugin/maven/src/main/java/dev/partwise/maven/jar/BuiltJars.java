package dev.partwise.maven.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.partwise.maven.project.MavenModule;
import dev.partwise.protocol.files.Folders;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.jspecify.annotations.Nullable;

/** The jars that this build has produced for a module, or the jar that {@code hadoop.jar} names. */
final class BuiltJars {
  private static final Pattern NOT_FOR_RUNNING =
      Pattern.compile("original-.*|.*-(tests|sources|javadoc)\\.jar");

  private final MavenModule module;
  private final @Nullable Path named;
  private final Set<String> projectClasses;
  private final List<JobJar> jars = new ArrayList<>();

  BuiltJars(MavenModule module, @Nullable Path named) throws IOException {
    this.module = module;
    this.named = named;
    try (ClassPathFiles classes =
        new ClassPathFiles(List.of(Path.of(module.project().getBuild().getOutputDirectory())))) {
      this.projectClasses = classes.exclusiveNames();
    }
    for (Path file : named == null ? built() : List.of(named)) {
      JobJar jar = JobJar.open(file, folderFor(file));
      if (named != null || holdsTheProject(jar)) {
        jars.add(jar);
      }
    }
  }

  /**
   * Returns the jar to run a driver from: the shaded or assembly jar, or else the plain one.
   * Prefers jars that contain the driver, and then the jar with the most classes.
   */
  Optional<JobJar> forDriver(String mainClass) {
    return jars.stream()
        .max(
            Comparator.<JobJar, Boolean>comparing(jar -> jar.find(mainClass).isPresent())
                .thenComparing(JobJar::classCount)
                .thenComparing(this::isShaded));
  }

  /** Returns whether a jar bundles its dependencies, and so is meant to need nothing but Hadoop. */
  boolean packs(JobJar jar) throws IOException {
    if (isShaded(jar)
        || jar.names().stream().anyMatch(name -> name.matches("(?i)lib/[^/]+\\.jar"))) {
      return true;
    }
    // The jar bundles dependencies if it has a class from outside the project. But
    // hadoop.jar may name another version of the project, with other classes. For that jar,
    // every class in the project's packages counts as the project's own.
    Set<String> own = projectClasses.stream().map(BuiltJars::topOf).collect(Collectors.toSet());
    return jar.names().stream()
        .anyMatch(
            name ->
                name.endsWith(".class")
                    && !name.endsWith("-info.class")
                    && !name.startsWith("META-INF/")
                    && !projectClasses.contains(name)
                    && (named == null || !own.contains(topOf(name))));
  }

  /**
   * Extracts the project's own classes from a jar into a folder, and returns the folder. The
   * build's class folder cannot be used instead, because the jar may be another version with other
   * classes.
   */
  Path ownClassesOf(JobJar jar) throws IOException {
    Path folder = folderFor(jar.file()).resolve("own");
    if (Files.notExists(folder)) {
      Files.createDirectories(folder);
      Set<String> own = projectClasses.stream().map(BuiltJars::topOf).collect(Collectors.toSet());
      try (ClassPathFiles files = new ClassPathFiles(jar.entries())) {
        for (String name : jar.names()) {
          Path copy = folder.resolve(name).normalize();
          if (name.endsWith(".class") && own.contains(topOf(name)) && copy.startsWith(folder)) {
            Files.createDirectories(requireNonNull(copy.getParent()));
            Files.write(copy, files.read(name).orElseThrow());
          }
        }
      }
    }
    return folder;
  }

  /**
   * Returns whether the jar that {@code hadoop.jar} names is older than one of the project's
   * compiled classes.
   */
  boolean isStale(JobJar jar) {
    File classes = new File(module.project().getBuild().getOutputDirectory());
    return named != null
        && projectClasses.stream()
            .anyMatch(
                name ->
                    new File(classes, name).lastModified() > jar.file().toFile().lastModified());
  }

  /**
   * Returns whether the shade plugin produced this jar. The content is no guide, because filters
   * may have removed every library.
   */
  boolean isShaded(JobJar jar) {
    Path file = jar.file();
    return new PackingPlugins(module.project()).shades()
        && file.startsWith(module.layout().target())
        && !jar.name().startsWith("original-")
        && (Files.exists(file.resolveSibling("original-" + jar.name()))
            || !jar.name().equals(module.project().getBuild().getFinalName() + ".jar"));
  }

  /**
   * Returns the project's artifacts, plus any other jars that this build wrote. Looking only for
   * newly written files would miss an up-to-date artifact. Looking only at the artifacts would miss
   * a jar that is not attached to the project.
   */
  private Set<Path> built() throws IOException {
    Set<Path> files = new LinkedHashSet<>();
    Stream.concat(
            Stream.of(module.project().getArtifact()),
            module.project().getAttachedArtifacts().stream())
        .map(Artifact::getFile)
        .filter(Objects::nonNull)
        .forEach(file -> files.add(file.toPath()));
    long start = module.session().getStartTime().toInstant().toEpochMilli();
    List<Path> nearby = new ArrayList<>(Folders.entries(module.layout().target()));
    for (Path place : new PackingPlugins(module.project()).destinations().toList()) {
      nearby.add(place);
      nearby.addAll(Folders.entries(place));
    }
    nearby.stream().filter(file -> file.toFile().lastModified() >= start).forEach(files::add);
    files.removeIf(
        file ->
            !Files.isRegularFile(file)
                || !file.toString().endsWith(".jar")
                || NOT_FOR_RUNNING.matcher(String.valueOf(file.getFileName())).matches());
    return files;
  }

  private Path folderFor(Path jar) {
    return module
        .layout()
        .runs()
        .resolve(".jars")
        .resolve(UUID.nameUUIDFromBytes(jar.toString().getBytes(UTF_8)).toString());
  }

  private boolean holdsTheProject(JobJar jar) {
    return projectClasses.isEmpty()
        || jar.isSpringBoots()
        || !Collections.disjoint(projectClasses, jar.names())
        || (isShaded(jar)
            && projectClasses.stream()
                .anyMatch(name -> jar.find(ClassPathFiles.classOf(name)).isPresent()));
  }

  /** Returns the first two parts of a class's package. */
  private static String topOf(String name) {
    return name.replaceFirst("^((?:[^/]+/){0,2}).*", "$1");
  }
}
