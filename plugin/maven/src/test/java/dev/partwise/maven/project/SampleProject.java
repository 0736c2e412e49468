package dev.partwise.maven.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.plan.Overrides;
import dev.partwise.maven.mojo.RunMojo;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptorBuilder;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.configuration.PlexusConfigurationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/**
 * A project on disk, with the plugin's configuration as the POM has it. Maven starts in its root.
 */
public final class SampleProject {
  private final List<String> notes = new ArrayList<>();

  /** What the POM has besides the plugin, and the jars that the project depends on. */
  public final Model model = new Model();

  public final Set<Artifact> artifacts = new HashSet<>();

  private final Path root;
  private String configuration = "";

  SampleProject(Path root) {
    this.root = root;
  }

  public static PluginDescriptor descriptor() throws IOException {
    try (InputStream in = RunMojo.class.getResourceAsStream("/META-INF/maven/plugin.xml")) {
      return new PluginDescriptorBuilder().build(new InputStreamReader(in, UTF_8));
    } catch (PlexusConfigurationException e) {
      throw new IOException(e);
    }
  }

  /** Returns the element of a job, with a main class and whatever else is given. */
  public static String job(String id, String elements) {
    return "<%s><mainClass>com.acme.Driver</mainClass>%s</%s>".formatted(id, elements, id);
  }

  public SampleProject configuration(String xml) {
    configuration = xml;
    return this;
  }

  public SampleProject jobs(String... jobs) {
    return configuration("<jobs>" + String.join("", jobs) + "</jobs>");
  }

  /** Gives each of these jobs and cases a sample. */
  public SampleProject samples(String... ids) throws IOException {
    for (String id : ids) {
      file("src/test/hadoop/" + id.replace("/", "/cases/") + "/input/data.txt");
    }
    return this;
  }

  public Path file(String name) throws IOException {
    Files.createDirectories(path(name).getParent());
    return Files.writeString(path(name), "text\n");
  }

  public Path path(String name) {
    return root.resolve(name);
  }

  /** Returns what {@code hadoop:run} would run, given properties such as {@code hadoop.job=a}. */
  public List<JobPlan> plans(String... properties) throws IOException {
    Properties given = new Properties();
    for (String property : properties) {
      String[] parts = property.split("=", 2);
      given.setProperty(parts[0], parts[1]);
    }
    Plugin plugin = new Plugin();
    plugin.setGroupId("dev.partwise");
    plugin.setArtifactId("hadoop-maven-plugin");
    plugin.setConfiguration(parsed());
    PluginDescriptor descriptor = descriptor();
    descriptor.setPlugin(plugin);
    MojoExecution execution =
        new MojoExecution(descriptor.getMojo("run"), "default-cli", MojoExecution.Source.CLI);
    execution.setConfiguration(parsed());
    MavenProject project = new MavenProject(model.clone());
    project.setArtifacts(artifacts);
    project.setFile(path("pom.xml").toFile());
    project.getBuild().setDirectory(path("target").toString());
    project.getBuild().addPlugin(plugin);
    MavenSession session = session(project, given);

    RawConfiguration.check(execution, session, project);
    Overrides overrides =
        Overrides.of(
            given.getProperty("hadoop.job"),
            given.getProperty("hadoop.input"),
            given.getProperty("hadoop.output"),
            given.getProperty("hadoop.mainClass"),
            given.getProperty("hadoop.args"),
            given.getProperty("hadoop.mode", "local"),
            given,
            root);
    return new ModuleJobs(project, session, execution).plan(overrides, notes::add);
  }

  public List<String> notes() {
    return notes;
  }

  public List<String> ids(String... properties) throws IOException {
    return plans(properties).stream().map(JobPlan::id).toList();
  }

  /** Returns the plan that runs last. */
  public JobPlan plan(String... properties) throws IOException {
    List<JobPlan> plans = plans(properties);
    return plans.get(plans.size() - 1);
  }

  /** Returns the message with which the build stops. */
  public String refusal(String... properties) {
    return assertThatThrownBy(() -> plans(properties))
        .isInstanceOf(ConfigurationException.class)
        .actual()
        .getMessage();
  }

  private Xpp3Dom parsed() throws IOException {
    try {
      return Xpp3DomBuilder.build(
          new StringReader("<configuration>" + configuration + "</configuration>"));
    } catch (XmlPullParserException e) {
      throw new IOException(e);
    }
  }

  @SuppressWarnings("deprecation")
  private MavenSession session(MavenProject project, Properties given) {
    MavenExecutionRequest request = new DefaultMavenExecutionRequest().setUserProperties(given);
    request.getSystemProperties().setProperty("user.dir", root.toString());
    return new MavenSession(null, request, new DefaultMavenExecutionResult(), project);
  }
}
