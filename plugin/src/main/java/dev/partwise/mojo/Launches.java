package dev.partwise.mojo;

import static java.util.Objects.requireNonNullElse;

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
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.toolchain.Toolchain;

/** Works out from a goal's parameters how its workers are started. */
record Launches(JobsMojo mojo) {
  private static final int OLDEST_JAVA = 17;
  private static final Pattern LATE_PROPERTY = Pattern.compile("@\\{([^}]+)}");

  Launch launch() throws IOException {
    ProjectClassPath classPath =
        ProjectClassPath.of(mojo.project, mojo.repositories, mojo.session.getRepositorySession());
    ClusterLaunch cluster = new ClusterLaunches(mojo).launch();
    List<Path> perJob = new ArrayList<>(classPath.perJob());
    if (cluster != null) {
      // As with the hadoop command, a cluster's site files win over those among the resources.
      perJob.add(0, cluster.siteFolder());
    }
    return new Launch(
        javaHome(),
        jvmArguments(),
        environment(),
        classPath.hadoop(),
        perJob,
        Layout.of(mojo.project).runs(),
        mojo.cacheDirectory.toPath(),
        // Hadoop's clients keep threads and connections that would reach into the next job.
        mojo.reuseForks && cluster == null,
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

  private List<String> jvmArguments() {
    // What JaCoCo sets in the lifecycle that a goal forks stays in that copy of the project.
    Properties late = new Properties();
    late.putAll(mojo.project.getExecutionProject().getProperties());
    late.putAll(mojo.session.getUserProperties());
    boolean fromProperty =
        Objects.equals(mojo.argLine, mojo.project.getProperties().getProperty("argLine"));
    String line =
        fromProperty ? late.getProperty("argLine", "") : requireNonNullElse(mojo.argLine, "");
    String resolved =
        LATE_PROPERTY
            .matcher(line)
            .replaceAll(name -> Matcher.quoteReplacement(late.getProperty(name.group(1), "")));
    return ShellWords.split(resolved, "argLine");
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
