package dev.partwise.mojo;

import dev.partwise.fork.ClusterLaunch;
import dev.partwise.fork.Jdk;
import dev.partwise.fork.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.toolchain.Toolchain;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;

/** Works out from a goal's parameters how its workers are started. */
record Launches(JobsMojo mojo) {
  private static final int OLDEST_JAVA = 17;
  private static final Pattern LATE_PROPERTY = Pattern.compile("@\\{([^}]+)}");

  Launch launch() throws IOException {
    ProjectClassPath classPath =
        ProjectClassPath.of(mojo.project, mojo.repositories, mojo.session.getRepositorySession());
    ClusterLaunch cluster = new ClusterLaunches(mojo).launch();
    List<Path> perJob = new ArrayList<>(classPath.perJob());
    List<Path> all = new ArrayList<>(classPath.all());
    if (cluster != null) {
      // As with the hadoop command, a cluster's site files win over those among the resources.
      perJob.add(0, cluster.siteFolder());
      all.add(0, cluster.siteFolder());
    }
    return new Launch(
        javaHome(),
        jvmArguments(),
        environment(),
        all,
        classPath.hadoop(),
        perJob,
        mojo.project.getBasedir().toPath(),
        Layout.of(mojo.project).runs(),
        mojo.cacheDirectory.toPath(),
        mojo.reuseForks,
        mojo.debug,
        cluster);
  }

  private Path javaHome() throws IOException {
    Toolchain toolchain = mojo.toolchains.getToolchainFromBuildContext("jdk", mojo.session);
    if (mojo.jdkToolchain != null) {
      toolchain =
          mojo.toolchains.getToolchains(mojo.session, "jdk", mojo.jdkToolchain).stream()
              .findFirst()
              .orElseThrow(
                  () ->
                      new ConfigurationException(
                          "<jdkToolchain> asks for "
                              + mojo.jdkToolchain
                              + ", which no JDK in toolchains.xml provides."));
    }
    if (toolchain == null) {
      return Path.of(System.getProperty("java.home"));
    }
    String java = toolchain.findTool("java");
    if (java == null) {
      throw new ConfigurationException("The toolchain " + toolchain + " has no java.");
    }
    Path home = Path.of(java).toRealPath().resolve("../..").normalize();
    if (Jdk.version(home) < OLDEST_JAVA) {
      throw new ConfigurationException(
          "Jobs run on JDK "
              + OLDEST_JAVA
              + " or newer, whichever Java they are compiled for, but the toolchain is "
              + home
              + ". Choose another with <jdkToolchain>.");
    }
    return home;
  }

  private List<String> jvmArguments() throws IOException {
    // What a plugin such as JaCoCo sets in the lifecycle that a goal forks stays in that copy of
    // the project.
    MavenSession forked = mojo.session.clone();
    forked.setCurrentProject(mojo.project.getExecutionProject());
    ExpressionEvaluator properties = new PluginParameterExpressionEvaluator(forked, mojo.execution);
    String line =
        RawConfiguration.element(mojo.execution.getConfiguration(), "argLine")
            .map(Element::textOrEmpty)
            .orElse("");
    String resolved =
        LATE_PROPERTY
            .matcher(evaluate(line, properties))
            .replaceAll(
                name -> Matcher.quoteReplacement(evaluate("${" + name.group(1) + "}", properties)));
    return new ArgLine(mojo.project.getBasedir().toPath()).split(resolved);
  }

  private static String evaluate(String text, ExpressionEvaluator properties) {
    try {
      return Objects.toString(properties.evaluate(text), "");
    } catch (ExpressionEvaluationException e) {
      throw new ConfigurationException("argLine cannot be read: " + e.getMessage());
    }
  }

  private Map<String, String> environment() {
    Map<String, String> variables = new LinkedHashMap<>();
    RawConfiguration.element(mojo.execution.getConfiguration(), "environmentVariables")
        .map(Element::namedChildren)
        .orElse(List.of())
        .forEach(variable -> variables.put(variable.name(), variable.textOrEmpty()));
    return variables;
  }
}
