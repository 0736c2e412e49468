package dev.partwise.maven.project;

import dev.partwise.job.ClassPath;
import dev.partwise.job.ConfigurationException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.resolution.ArtifactRequest;

/**
 * Splits a project's test class path in two. Hadoop and its libraries are loaded once for all jobs.
 * Each job loads the remaining entries in its own class loader.
 */
public final class ProjectClassPath {
  public static final Pattern HADOOP =
      Pattern.compile("org\\.apache\\.hadoop:(?!hadoop-mapreduce-examples|hadoop-streaming).*");

  /**
   * Matches the Hadoop artifacts that every cluster provides to its tasks. Optional tools, such as
   * hadoop-aws, do not match.
   */
  static final Pattern INSTALLED =
      Pattern.compile(
          "org\\.apache\\.hadoop:hadoop-(client|common|hdfs|yarn|mapreduce-client|minicluster).*");

  /**
   * Matches logging libraries. They are loaded together with Hadoop, because Hadoop logs through
   * whichever of them the project has.
   */
  private static final Pattern LOGGING =
      Pattern.compile(
          "(org\\.slf4j|ch\\.qos\\.\\w+|org\\.apache\\.logging\\.log4j|log4j|commons-logging):.*");

  private static final Pattern SLF4J_BINDING =
      Pattern.compile("slf4j-(?!api).*|logback-classic|log4j-slf4j\\d*-impl");

  private ProjectClassPath() {}

  public static ClassPath of(MavenProject project, RepositorySystem system, MavenSession build)
      throws IOException {
    RepositorySystemSession session = build.getRepositorySession();
    OwnModules modules = new OwnModules(build, project);
    List<Artifact> artifacts =
        project.getArtifacts().stream()
            .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
            .toList();
    checkHadoop(artifacts);
    try {
      Set<String> usedByHadoop = usedByHadoop(project, artifacts, system, session);
      List<Path> hadoop = new ArrayList<>();
      List<Path> perJob = new ArrayList<>();
      perJob.add(Path.of(project.getBuild().getTestOutputDirectory()));
      perJob.add(Path.of(project.getBuild().getOutputDirectory()));
      Set<Path> all = new LinkedHashSet<>(perJob);
      Set<Path> ofModules = new HashSet<>();
      HadoopManagement management = new HadoopManagement(project, system, session);
      for (Artifact artifact : artifacts) {
        Path file = management.fileOf(artifact);
        all.add(file);
        if (modules.contains(artifact)) {
          ofModules.add(file);
        }
        String key = key(artifact);
        boolean shared = usedByHadoop.contains(key) || LOGGING.matcher(key).matches();
        (shared && Files.isRegularFile(file) ? hadoop : perJob).add(file);
      }
      missingBinding(artifacts, project, system, session).ifPresent(hadoop::add);
      perJob.removeIf(Files::notExists);
      all.addAll(hadoop);
      List<Path> own =
          perJob.stream()
              .filter(entry -> ofModules.contains(entry) || Files.isDirectory(entry))
              .toList();
      return new ClassPath(List.copyOf(all), hadoop, perJob, own);
    } catch (RepositoryException e) {
      throw new IOException("Cannot resolve Hadoop's dependencies: " + e.getMessage(), e);
    }
  }

  /**
   * Returns the dependencies in the given scopes, except for Hadoop and its transitive
   * dependencies.
   */
  public static List<Artifact> libraries(MavenProject project, String... scopes) {
    return project.getArtifacts().stream()
        .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
        .filter(artifact -> List.of(scopes).contains(artifact.getScope()))
        .filter(artifact -> stepsInHadoop(artifact) == 0 && artifact.getFile().exists())
        .toList();
  }

  /**
   * Counts the core Hadoop artifacts in this artifact's dependency trail, which includes the
   * artifact itself. Core artifacts are those that every cluster provides. Zero means that the
   * artifact does not come with Hadoop.
   */
  static long stepsInHadoop(Artifact artifact) {
    return artifact.getDependencyTrail().stream()
        .skip(1)
        .filter(INSTALLED.asMatchPredicate())
        .count();
  }

  /**
   * Returns slf4j-simple if the project has SLF4J but no binding. Some Hadoop clients come without
   * a binding, which would leave job.log empty.
   */
  static Optional<Path> missingBinding(
      List<Artifact> artifacts,
      MavenProject project,
      RepositorySystem system,
      RepositorySystemSession session)
      throws RepositoryException {
    Optional<Artifact> slf4j = find(artifacts, "slf4j-api");
    if (slf4j.isEmpty()
        || artifacts.stream()
            .map(Artifact::getArtifactId)
            .anyMatch(SLF4J_BINDING.asMatchPredicate())) {
      return Optional.empty();
    }
    DefaultArtifact simple =
        new DefaultArtifact("org.slf4j:slf4j-simple:" + slf4j.get().getVersion());
    ArtifactRequest request =
        new ArtifactRequest(simple, project.getRemoteProjectRepositories(), null);
    return Optional.of(system.resolveArtifact(session, request).getArtifact().getFile().toPath());
  }

  public static String nameOf(Artifact artifact) {
    return key(artifact) + ":" + artifact.getVersion();
  }

  private static void checkHadoop(List<Artifact> artifacts) {
    String advice = " Add the dependency org.apache.hadoop:hadoop-client, in the scope provided.";
    Optional<Artifact> first =
        find(artifacts, "hadoop-core").filter(core -> !core.getVersion().startsWith("2."));
    if (first.isPresent() && find(artifacts, "hadoop-mapreduce-client-core").isEmpty()) {
      throw new ConfigurationException(
          "hadoop-core "
              + first.get().getVersion()
              + " is from before Hadoop 2, and jobs cannot be checked on it. Depend on"
              + " org.apache.hadoop:hadoop-client 2.10 or newer instead, which has both MapReduce APIs.");
    }
    if (find(artifacts, "hadoop-client-api").isPresent()) {
      if (find(artifacts, "hadoop-client-runtime").isEmpty()) {
        throw new ConfigurationException(
            "hadoop-client-api cannot run jobs by itself. Add the dependency"
                + " org.apache.hadoop:hadoop-client-runtime, in the scope provided.");
      }
    } else if (find(artifacts, "hadoop-common").isEmpty()) {
      throw new ConfigurationException("There is no Hadoop on the project's class path." + advice);
    } else if (find(artifacts, "hadoop-mapreduce-client-common").isEmpty()) {
      throw new ConfigurationException(
          "Hadoop would say \"Cannot initialize Cluster\": the project lacks"
              + " hadoop-mapreduce-client-common, which runs local jobs."
              + advice);
    }
  }

  /**
   * Returns the keys of all libraries that Hadoop depends on. Hadoop's dependency graph is resolved
   * separately for this, because the project's graph lists each library only once. If the project
   * also declares a library, that graph does not show it under Hadoop. The library would then be
   * loaded twice.
   */
  private static Set<String> usedByHadoop(
      MavenProject project,
      List<Artifact> artifacts,
      RepositorySystem system,
      RepositorySystemSession session)
      throws RepositoryException {
    CollectRequest request =
        new CollectRequest()
            .setRootArtifact(RepositoryUtils.toArtifact(project.getArtifact()))
            .setRepositories(project.getRemoteProjectRepositories());
    Set<String> keys = new HashSet<>();
    for (Artifact artifact : artifacts) {
      // Pin each version, so that a version range does not make Maven contact a remote repository.
      request.addManagedDependency(new Dependency(RepositoryUtils.toArtifact(artifact), ""));
      List<String> trail = artifact.getDependencyTrail();
      long hadoopSteps = trail.stream().skip(1).filter(HADOOP.asMatchPredicate()).count();
      if (hadoopSteps > 0) {
        keys.add(key(artifact));
      }
      if (hadoopSteps == 1 && HADOOP.matcher(key(artifact)).matches()) {
        request.addDependency(new Dependency(RepositoryUtils.toArtifact(artifact), "compile"));
      }
    }
    addKeys(system.collectDependencies(session, request).getRoot(), keys);
    return keys;
  }

  private static void addKeys(DependencyNode node, Set<String> keys) {
    for (DependencyNode child : node.getChildren()) {
      keys.add(child.getArtifact().getGroupId() + ":" + child.getArtifact().getArtifactId());
      addKeys(child, keys);
    }
  }

  public static Optional<Artifact> find(List<Artifact> artifacts, String artifactId) {
    return artifacts.stream()
        .filter(artifact -> artifact.getArtifactId().equals(artifactId))
        .findFirst();
  }

  static String key(Artifact artifact) {
    return artifact.getGroupId() + ":" + artifact.getArtifactId();
  }
}
