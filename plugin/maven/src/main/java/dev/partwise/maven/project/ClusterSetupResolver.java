package dev.partwise.maven.project;

import dev.partwise.job.ClusterSetup;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JvmSettings;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.files.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.jspecify.annotations.Nullable;

/**
 * Works out from a goal's parameters which cluster the jobs run on, and which classes and libraries
 * are submitted with them.
 */
record ClusterSetupResolver(MavenModule module, JvmSettings jvm) {

  /** Returns the cluster setup, or null in local mode. */
  @Nullable ClusterSetup resolve() throws IOException {
    Mode mode = jvm.mode();
    if (mode == Mode.LOCAL) {
      return null;
    }
    List<Artifact> artifacts = List.copyOf(module.project().getArtifacts());
    Artifact client =
        ProjectClassPath.find(artifacts, "hadoop-mapreduce-client-jobclient")
            .or(() -> ProjectClassPath.find(artifacts, "hadoop-client-api"))
            .orElseThrow(
                () ->
                    new ConfigurationException(
                        "The project lacks hadoop-mapreduce-client-jobclient, which is needed to submit jobs to YARN."
                            + " Add the dependency org.apache.hadoop:hadoop-client, in the scope"
                            + " provided."));
    List<Path> classFolders =
        Stream.of(
                module.project().getBuild().getTestOutputDirectory(),
                module.project().getBuild().getOutputDirectory())
            .map(Path::of)
            .filter(Files::exists)
            .toList();
    List<Path> libraries = libraries(Artifact.SCOPE_COMPILE, Artifact.SCOPE_RUNTIME);
    if (mode == Mode.CLUSTER) {
      return new ClusterSetup(mode, siteFolder(), classFolders, libraries, List.of());
    }
    List<Path> jars = new ArrayList<>(new MiniClusterJars(module).resolve(client.getBaseVersion()));
    // Add the provided and system dependencies to the mini cluster's class path, because the
    // project expects a cluster to have them already.
    jars.addAll(libraries(Artifact.SCOPE_PROVIDED, Artifact.SCOPE_SYSTEM));
    Path site = ClusterSetup.miniClusterFolder(module.layout().runs()).resolve("conf");
    return new ClusterSetup(mode, site, classFolders, libraries, jars);
  }

  private List<Path> libraries(String... scopes) {
    return ProjectClassPath.libraries(module.project(), scopes).stream()
        .map(artifact -> artifact.getFile().toPath())
        .toList();
  }

  private Path siteFolder() {
    String name = jvm.confDirectory() != null ? "hadoop.confDirectory" : "HADOOP_CONF_DIR";
    String given = jvm.confDirectory() != null ? jvm.confDirectory() : System.getenv(name);
    if (given == null || given.isBlank()) {
      throw new ConfigurationException(
          "hadoop.mode=cluster needs the cluster's site files. Name their folder with"
              + " -Dhadoop.confDirectory or HADOOP_CONF_DIR, or try -Dhadoop.mode=minicluster.");
    }
    Path folder =
        jvm.confDirectory() != null
            ? module.locate(name, given)
            : Path.of(Locations.absolute(given, module.startFolder()));
    if (!Files.isRegularFile(folder.resolve("core-site.xml"))) {
      throw new ConfigurationException(
          name
              + " is "
              + folder
              + ", which "
              + (Files.isDirectory(folder) ? "has no core-site.xml" : "is not a folder")
              + ". Name the folder of the cluster's site files, such as /etc/hadoop/conf.");
    }
    return folder;
  }
}
