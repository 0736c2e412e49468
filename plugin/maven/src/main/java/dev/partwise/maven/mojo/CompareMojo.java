package dev.partwise.maven.mojo;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.goal.Goal;
import dev.partwise.goal.Settings;
import dev.partwise.goal.compare.CompareGoal;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/**
 * Runs the jobs of this version and of another version on the same input, and fails the build if
 * their outputs differ. Compiles the project first.
 */
@Mojo(name = "compare", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.TEST_COMPILE)
@UnusedParameters({"output", "mode", "confDirectory"})
public final class CompareMojo extends JobsMojo {
  /**
   * The other version: a git revision, a jar, or a folder that contains the output to compare with.
   * The default is {@code HEAD}.
   */
  @Parameter(property = "hadoop.against")
  @Nullable String against;

  @Override
  Settings settings() {
    return repeatable(super.settings());
  }

  @Override
  Goal goal(Settings settings) {
    String other = requireNonNullElse(typed("hadoop.against", against), "HEAD");
    List<String> options = new ArrayList<>(List.of("-Dhadoop.against=" + other));
    options.addAll(shapingOptions());
    return new CompareGoal(against(other, settings), options);
  }
}
