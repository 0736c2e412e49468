package dev.partwise.libraries;

import dev.partwise.model.Clue;
import dev.partwise.model.DriverEnd;
import dev.partwise.model.Observation;
import dev.partwise.model.Outcome;
import dev.partwise.model.SubmittedJob;
import dev.partwise.model.Thrown;
import dev.partwise.module.MavenModule;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.Profile;
import org.apache.maven.project.MavenProject;

/** Adds to an outcome what Maven knows of the project's libraries. */
public record ProjectLibraries(MavenModule module) implements UnaryOperator<Outcome> {
  private static final Set<String> PACKING_PLUGINS =
      Set.of("maven-shade-plugin", "maven-assembly-plugin", "spring-boot-maven-plugin");
  private static final Set<String> PACKING_GOALS =
      Set.of("copy-dependencies", "unpack-dependencies");

  @Override
  public Outcome apply(Outcome outcome) {
    List<Observation> more = new ArrayList<>();
    for (Observation.TaskLoaded loaded : outcome.observations(Observation.TaskLoaded.class)) {
      for (Artifact artifact : module.project().getArtifacts()) {
        if (new File(loaded.entry()).equals(artifact.getFile()) && needsShipping(artifact)) {
          more.add(new Observation.NotShipped(loaded.type(), LinkageAdvice.nameOf(artifact)));
        }
      }
    }
    List<Thrown> errors = new ArrayList<>();
    if (outcome.end() instanceof DriverEnd.Threw threw) {
      errors.add(threw.thrown());
    }
    for (SubmittedJob job : outcome.jobs()) {
      if (job.failure() != null) {
        errors.add(job.failure().thrown());
      }
    }
    for (Thrown error : errors) {
      if (error.missingLink() != null) {
        more.add(
            new Clue.Linkage(
                error.missingLink(), new LinkageAdvice(module).on(error.missingLink())));
      }
    }
    return outcome.with(more);
  }

  private boolean needsShipping(Artifact artifact) {
    return List.of(Artifact.SCOPE_COMPILE, Artifact.SCOPE_RUNTIME).contains(artifact.getScope())
        && !artifact.getGroupId().equals("org.apache.hadoop")
        && !packsLibraries();
  }

  /** A profile counts even if it is not active, as a build for release often has one. */
  private boolean packsLibraries() {
    List<BuildBase> builds = new ArrayList<>(List.of(module.project().getBuild()));
    for (MavenProject each = module.project(); each != null; each = each.getParent()) {
      each.getModel().getProfiles().stream()
          .map(Profile::getBuild)
          .filter(Objects::nonNull)
          .forEach(builds::add);
    }
    return builds.stream()
        .flatMap(build -> build.getPlugins().stream())
        .anyMatch(ProjectLibraries::packs);
  }

  private static boolean packs(Plugin plugin) {
    return PACKING_PLUGINS.contains(plugin.getArtifactId())
        || plugin.getExecutions().stream()
            .anyMatch(each -> !Collections.disjoint(each.getGoals(), PACKING_GOALS));
  }
}
