package dev.partwise.maven.project;

import dev.partwise.job.ClassPath;
import dev.partwise.job.ClusterSetup;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JvmSettings;
import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.files.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.toolchain.Toolchain;

/** Works out from a goal's parameters how to start the worker JVMs that run the jobs. */
public record WorkerSetupResolver(MavenModule module, JvmSettings jvm) {
  private static final int OLDEST_JAVA = 17;

  /**
   * Returns the setup for the worker JVMs.
   *
   * @param jvmArguments {@code argLine}, split into separate arguments
   */
  public WorkerSetup resolve(List<String> jvmArguments) throws IOException {
    ClassPath classPath =
        ProjectClassPath.of(module.project(), module.repositories(), module.session());
    ClusterSetup cluster = new ClusterSetupResolver(module, jvm).resolve();
    if (cluster != null) {
      // As with the hadoop command, the cluster's site files take precedence over site files in the
      // project's resources.
      classPath = classPath.behind(cluster.siteFolder());
    }
    return new WorkerSetup(
        javaHome(),
        jvmArguments,
        jvm.environment(),
        classPath,
        module.layout().base(),
        module.layout().runs(),
        jvm.cacheDirectory(),
        module.session().getStartTime().toInstant(),
        jvm.reuseForks(),
        jvm.forkCount(),
        jvm.debug(),
        jvm.speedHooks(),
        cluster);
  }

  private Path javaHome() throws IOException {
    Toolchain toolchain = module.toolchains().getToolchainFromBuildContext("jdk", module.session());
    if (jvm.jdkToolchain() != null) {
      toolchain =
          module.toolchains().getToolchains(module.session(), "jdk", jvm.jdkToolchain()).stream()
              .findFirst()
              .orElseThrow(
                  () ->
                      new ConfigurationException(
                          "<jdkToolchain> asks for "
                              + jvm.jdkToolchain()
                              + ", which no JDK in toolchains.xml provides."));
    }
    if (toolchain == null) {
      return Path.of(System.getProperty("java.home"));
    }
    String java = toolchain.findTool("java");
    if (java == null) {
      throw new ConfigurationException("The toolchain " + toolchain + " has no java executable.");
    }
    Path home = Path.of(java).toRealPath().resolve("../..").normalize();
    if (Jdk.version(home) < OLDEST_JAVA) {
      throw new ConfigurationException(
          "Jobs run on JDK "
              + OLDEST_JAVA
              + " or newer, regardless of the Java version they are compiled for. The toolchain has an older JDK: "
              + home
              + ". Choose a newer JDK with <jdkToolchain>.");
    }
    return home;
  }
}
