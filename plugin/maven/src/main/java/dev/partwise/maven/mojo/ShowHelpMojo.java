package dev.partwise.maven.mojo;

import dev.partwise.job.ConfigurationException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Shows how to get started, and describes the goals and their parameters. */
@Mojo(name = "help", requiresProject = false, aggregator = true, threadSafe = true)
public final class ShowHelpMojo extends AbstractMojo {
  /** Describes only this goal, such as {@code run}, with its parameters. */
  @Parameter(property = "goal")
  @Nullable String goal;

  /** Lists the parameters of every goal. */
  @Parameter(property = "detail", defaultValue = "false")
  boolean detail;

  /** The width at which descriptions are wrapped. */
  @Parameter(property = "lineLength", defaultValue = "80")
  int lineLength;

  /** The number of spaces for each level of indentation. */
  @Parameter(property = "indentSize", defaultValue = "2")
  int indentSize;

  @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
  PluginDescriptor plugin;

  @Override
  public void execute() throws MojoExecutionException {
    try {
      HelpText help = new HelpText(plugin, lineLength, Math.max(0, indentSize));
      (goal == null ? help.overview(detail) : help.ofGoal(goal)).forEach(getLog()::info);
    } catch (ConfigurationException e) {
      throw ModuleBuild.refusal(e, getLog());
    }
  }
}
