package dev.partwise.maven.jar;

import dev.partwise.job.ClassPath;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.PackagedJob;
import dev.partwise.maven.project.HadoopVersions;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.maven.project.ProjectClassPath;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.jspecify.annotations.Nullable;

/**
 * Works out how one module's jobs are packaged for a cluster. Jars are read and dependencies
 * resolved only when a job needs them.
 */
public final class ModulePackaging {
  private final MavenModule module;
  private final ClassPath classPath;
  private final @Nullable Path named;
  private final Map<Path, ModulePackaging> others = new HashMap<>();
  private @Nullable BuiltJars jars;
  private @Nullable HadoopVersions versions;

  /**
   * Creates the packaging of one module.
   *
   * @param named the jar that {@code hadoop.jar} names, or null to use the jars of this build
   */
  public ModulePackaging(MavenModule module, ClassPath classPath, @Nullable Path named) {
    this.module = module;
    this.classPath = classPath;
    this.named = named;
  }

  /**
   * Returns a {@code ModulePackaging} for the same module but a different jar, such as an earlier
   * release.
   */
  public ModulePackaging of(Path jar) {
    return others.computeIfAbsent(jar, any -> new ModulePackaging(module, classPath, jar));
  }

  public boolean mayMatter() throws IOException {
    return (named == null ? new PackingPlugins(module.project()).mayPack() : Files.exists(named))
        || !versions().conflicts().isEmpty();
  }

  public boolean matters(JobPlan plan, Outcome plain) throws IOException {
    if (named != null) {
      return true;
    }
    if (new PackingPlugins(module.project()).mayPack() && packedJar(plan.mainClass()).isPresent()) {
      return true;
    }
    return !versions().conflicts().isEmpty()
        && !conflictsOf(new UsedCode(plain, classPath)).isEmpty();
  }

  public Optional<PackagedJob> packaged(JobPlan plan, Outcome plain) throws IOException {
    JobJar jar = jars().forDriver(plan.mainClass()).orElse(null);
    boolean replacesHadoop =
        classPath.project().stream()
            .anyMatch(folder -> Files.exists(folder.resolve("org/apache/hadoop")));
    if (jar == null && versions().jars().equals(classPath.hadoop()) && !replacesHadoop) {
      return Optional.empty();
    }
    boolean driverIsATest = isTestClass(plan.mainClass());
    // Put the test resources before the jar on the class path, because they configure the
    // job for testing. The jar's own resources may point to a production database.
    List<Path> tests = Stream.of(testClasses()).filter(Files::exists).toList();
    List<Path> shipped = new ArrayList<>(tests);
    shipped.addAll(
        jar == null ? Stream.of(classes()).filter(Files::exists).toList() : jar.entries());
    if (jar == null || !jars().packs(jar)) {
      shipped.addAll(filesOf(libraries()));
    }
    plain
        .observations(Observation.Shipped.class)
        .forEach(library -> shipped.add(Path.of(library.entry())));
    shipped.addAll(filesOf(testLibraries(plain, jar == null || driverIsATest)));
    Set<Path> perJob = new LinkedHashSet<>(tests);
    perJob.addAll(
        filesOf(
            ProjectClassPath.libraries(
                module.project(), Artifact.SCOPE_PROVIDED, Artifact.SCOPE_SYSTEM)));
    perJob.addAll(shipped);
    perJob.removeAll(versions().jars());
    List<Path> project = new ArrayList<>(classPath.project());
    if (named != null && jar != null) {
      project.add(jars().ownClassesOf(jar));
    }
    List<Path> all = Stream.concat(versions().jars().stream(), perJob.stream()).toList();
    return Optional.of(
        new ModuleJarJob(
            this,
            plan,
            plain,
            jar,
            new ClassPath(
                all,
                versions().jars(),
                List.copyOf(perJob),
                project,
                shipped.stream().distinct().toList(),
                jar == null ? List.of() : jar.entries(),
                jar == null || !new PackingPlugins(module.project()).shadesWith("relocations")
                    ? Map.of()
                    : jar.movedPackages(classPath.perJob()))));
  }

  /**
   * Returns the libraries that a run used but a cluster would lack, because they are not in the jar
   * and the driver does not submit them.
   */
  public List<Observation> notShipped(String mainClass, Outcome run) throws IOException {
    List<Artifact> libraries = new ArrayList<>(libraries());
    libraries.removeIf(
        library ->
            library.getGroupId().equals("org.apache.hadoop")
                || !classPath.perJob().contains(library.getFile().toPath())
                || run.observations()
                    .contains(new Observation.Shipped(library.getFile().getPath())));
    List<Observation> missing = new ArrayList<>();
    if (libraries.isEmpty()) {
      return missing;
    }
    JobJar jar =
        named == null || Files.exists(named) ? jars().forDriver(mainClass).orElse(null) : null;
    if (jar == null && new PackingPlugins(module.project()).mayPack()) {
      return missing;
    }
    UsedCode code = new UsedCode(run, classPath, classes()::equals);
    for (Artifact library : libraries) {
      Optional<String> inTask =
          run.observations(Observation.TaskLoaded.class).stream()
              .filter(loaded -> new File(loaded.entry()).equals(library.getFile()))
              .map(Observation.TaskLoaded::type)
              .findFirst();
      // If no task loaded the library but the driver did, count it as used only if the
      // project's code refers to it. Loading alone proves nothing, because a ServiceLoader
      // loads every provider it finds.
      Optional<String> used =
          inTask.isPresent() || !code.hasLoadedFrom(library)
              ? inTask
              : code.referenceTo(library, classes()::equals);
      if (used.isPresent() && (jar == null || jar.find(used.get()).isEmpty())) {
        missing.add(
            new Observation.NotShipped(
                used.get(), ProjectClassPath.nameOf(library), inTask.isPresent()));
      }
    }
    return missing;
  }

  MavenModule module() {
    return module;
  }

  ClassPath classPath() {
    return classPath;
  }

  BuiltJars jars() throws IOException {
    if (named != null && !Files.isRegularFile(named)) {
      throw new ConfigurationException(
          "hadoop.jar does not exist: "
              + named
              + ". Build it first, for example with mvn package.");
    }
    if (jars == null) {
      jars = new BuiltJars(module, named);
    }
    return jars;
  }

  HadoopVersions versions() throws IOException {
    if (versions == null) {
      versions = HadoopVersions.of(module, classPath);
    }
    return versions;
  }

  /** Returns the libraries that the given code uses and that Hadoop has in a different version. */
  List<Artifact> conflictsOf(UsedCode code) throws IOException {
    List<Artifact> used = new ArrayList<>();
    for (Artifact library : versions().conflicts().keySet()) {
      if (code.referenceTo(library, entry -> true).isPresent()) {
        used.add(library);
      }
    }
    return used;
  }

  /**
   * Returns the dependencies that must be shipped with the job: those in the scopes compile and
   * runtime.
   */
  List<Artifact> libraries() {
    return ProjectClassPath.libraries(
        module.project(), Artifact.SCOPE_COMPILE, Artifact.SCOPE_RUNTIME);
  }

  boolean isTestClass(String type) {
    return new File(testClasses().toFile(), ClassPathFiles.fileOf(type)).exists();
  }

  Path classes() {
    return Path.of(module.project().getBuild().getOutputDirectory());
  }

  private Path testClasses() {
    return Path.of(module.project().getBuild().getTestOutputDirectory());
  }

  private Optional<JobJar> packedJar(String mainClass) throws IOException {
    Optional<JobJar> jar = jars().forDriver(mainClass);
    return jar.isPresent() && jars().packs(jar.get()) ? jar : Optional.empty();
  }

  /**
   * Returns the test-scoped libraries that stay on the class path when the job is run from its jar.
   * A library stays if the job uses it only because of the test configuration. An example is the
   * JDBC driver of a test database.
   *
   * @param all whether to keep every test-scoped library
   */
  private List<Artifact> testLibraries(Outcome plain, boolean all) throws IOException {
    List<Artifact> libraries = ProjectClassPath.libraries(module.project(), Artifact.SCOPE_TEST);
    if (all || libraries.isEmpty()) {
      return libraries;
    }
    UsedCode code = new UsedCode(plain, classPath);
    List<Path> ofTheTests = new ArrayList<>(filesOf(libraries));
    ofTheTests.add(testClasses());
    List<Artifact> configured = new ArrayList<>();
    for (Artifact library : libraries) {
      if (code.hasLoadedFrom(library)
          && (code.referenceTo(library, entry -> !ofTheTests.contains(entry)).isEmpty()
              || isChosenByAnAddress(library, code))) {
        configured.add(library);
      }
    }
    return configured;
  }

  /**
   * Returns whether a library is a JDBC driver that the test configuration must have selected. That
   * is assumed if the module's own code has no JDBC URL for the driver's database. The driver's
   * class name in the code is no evidence, because code may list every driver that it supports.
   */
  private static boolean isChosenByAnAddress(Artifact library, UsedCode code) throws IOException {
    try (ClassPathFiles files = new ClassPathFiles(filesOf(List.of(library)))) {
      return files.holderOf("META-INF/services/java.sql.Driver").isPresent()
          && code.databases().noneMatch(library.getArtifactId()::contains);
    }
  }

  private static List<Path> filesOf(List<Artifact> artifacts) {
    return artifacts.stream().map(artifact -> artifact.getFile().toPath()).toList();
  }
}
