package dev.partwise.maven.jar;

import dev.partwise.job.JobPlan;
import dev.partwise.job.Libraries;
import dev.partwise.job.PackagedJob;
import dev.partwise.job.Variant;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.project.MavenProject;

/**
 * Answers questions about the project's libraries and jars, such as which dependency to add for a
 * missing class. The code that checks jobs asks these questions, because it has no access to Maven.
 */
public record ProjectLibraries(MavenModule module, ModulePackaging packaging) implements Libraries {
  @Override
  public Outcome explain(Variant variant, Outcome outcome) throws IOException {
    List<Observation> more = new ArrayList<>();
    if (variant.classPath() == null && variant.conditions().applied().isEmpty()) {
      more.addAll(packaging.notShipped(variant.plan().mainClass(), outcome));
      for (Thrown error : outcome.errors()) {
        if (error.missingLink() != null) {
          more.add(
              new Clue.Linkage(
                  error.missingLink(), new LinkageAdvice(module).on(error.missingLink())));
        }
      }
    }
    return outcome.with(more);
  }

  @Override
  public List<Path> sourceFolders() {
    MavenProject own = module.project();
    Set<String> used =
        own.getArtifacts().stream().map(ArtifactUtils::key).collect(Collectors.toSet());
    Stream<String> ofOthers =
        module.session().getProjects().stream()
            .filter(other -> used.contains(ArtifactUtils.key(other.getArtifact())))
            .flatMap(other -> other.getCompileSourceRoots().stream());
    return Stream.of(
            own.getTestCompileSourceRoots().stream(),
            own.getCompileSourceRoots().stream(),
            ofOthers)
        .flatMap(roots -> roots.map(Path::of))
        .toList();
  }

  @Override
  public boolean packagingMatters(JobPlan plan, Outcome plain) throws IOException {
    return packaging.matters(plan, plain);
  }

  @Override
  public boolean packagingMayMatter() throws IOException {
    return packaging.mayMatter();
  }

  @Override
  public Optional<PackagedJob> packaged(JobPlan plan, Outcome plain) throws IOException {
    return packaging.packaged(plan, plain);
  }

  @Override
  public PackagedJob release(Path jar, JobPlan plan, Outcome plain) throws IOException {
    return packaging.of(jar).packaged(plan, plain).orElseThrow();
  }
}
