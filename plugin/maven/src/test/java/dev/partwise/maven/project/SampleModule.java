package dev.partwise.maven.project;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.collection.CollectResult;
import org.eclipse.aether.graph.DefaultDependencyNode;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactDescriptorResult;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;

/** A module and a repository that a test fills. An artifact is written "group:artifact:version". */
public final class SampleModule {
  private static final String PROJECT = "com.acme:jobs:1";

  private final Path root;
  private final MavenProject project = new MavenProject();
  private final Set<Artifact> artifacts = new LinkedHashSet<>();
  private final Map<String, List<Dependency>> poms = new HashMap<>();
  private final MavenSession session;

  @SuppressWarnings("deprecation") // Maven has no other way to make a session.
  public SampleModule(Path root) {
    this.root = root;
    project.setFile(root.resolve("module/pom.xml").toFile());
    project.setArtifact(RepositoryUtils.toArtifact(new DefaultArtifact(PROJECT)));
    project.getBuild().setOutputDirectory(root.resolve("classes").toString());
    project.getBuild().setTestOutputDirectory(root.resolve("test-classes").toString());
    session =
        new MavenSession(
            null, new DefaultRepositorySystemSession(), new DefaultMavenExecutionRequest(), null);
    session.setAllProjects(List.of(project));
    session.getSystemProperties().setProperty("user.dir", root.toString());
  }

  /** Puts a jar with these classes into the repository. */
  public Path publish(String name, String... classes) throws IOException {
    Path jar = jarOf(new DefaultArtifact(name));
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String type : classes) {
        out.putNextEntry(new ZipEntry(type.replace('.', '/') + ".class"));
      }
    }
    return jar;
  }

  /** Adds a dependency to an artifact's POM. */
  public void declare(String name, String dependency, String scope) {
    poms.computeIfAbsent(name, key -> new ArrayList<>())
        .add(new Dependency(new DefaultArtifact(dependency), scope));
  }

  /** Gives the project the last artifact of a trail, through the others, and returns its jar. */
  public Path depend(String scope, String... trail) throws IOException {
    String name = trail[trail.length - 1];
    Path jar = jarOf(new DefaultArtifact(name));
    Artifact artifact =
        RepositoryUtils.toArtifact(
            new DefaultArtifact(name, Map.of("constitutesBuildPath", "true"))
                .setFile((Files.exists(jar) ? jar : publish(name)).toFile()));
    artifact.setScope(scope);
    artifact.setDependencyTrail(
        Stream.concat(Stream.of(PROJECT), Stream.of(trail))
            .map(step -> new DefaultArtifact(step).toString())
            .toList());
    artifacts.add(artifact);
    return jar;
  }

  public MavenModule module() {
    project.setArtifacts(artifacts);
    Object repositories =
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {RepositorySystem.class},
            (proxy, method, args) -> answer(args[1]));
    return new MavenModule(project, session, (RepositorySystem) repositories, null, null);
  }

  private Object answer(Object request) throws ArtifactResolutionException {
    if (request instanceof CollectRequest collect) {
      return new CollectResult(collect).setRoot(node(null, collect.getDependencies()));
    }
    if (request instanceof ArtifactDescriptorRequest pom) {
      return new ArtifactDescriptorResult(pom).setDependencies(declaredBy(pom.getArtifact()));
    }
    ArtifactResult result = new ArtifactResult((ArtifactRequest) request);
    Path jar = jarOf(result.getRequest().getArtifact());
    if (Files.notExists(jar)) {
      throw new ArtifactResolutionException(List.of(result), "No " + jar.getFileName());
    }
    return result.setArtifact(result.getRequest().getArtifact().setFile(jar.toFile()));
  }

  private DependencyNode node(Dependency dependency, List<Dependency> children) {
    DependencyNode node = new DefaultDependencyNode(dependency);
    node.setChildren(
        children.stream().map(child -> node(child, declaredBy(child.getArtifact()))).toList());
    return node;
  }

  private List<Dependency> declaredBy(org.eclipse.aether.artifact.Artifact artifact) {
    return poms.getOrDefault(
        String.join(":", artifact.getGroupId(), artifact.getArtifactId(), artifact.getVersion()),
        List.of());
  }

  private Path jarOf(org.eclipse.aether.artifact.Artifact artifact) {
    return root.resolve(artifact.getArtifactId() + "-" + artifact.getVersion() + ".jar");
  }
}
