package dev.partwise.mojo;

import dev.partwise.fork.ClusterLaunch;
import dev.partwise.job.Mode;
import dev.partwise.job.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.jspecify.annotations.Nullable;

/** Works out from a goal's parameters which cluster its jobs run on, and what they take along. */
record ClusterLaunches(JobsMojo mojo) {
  /** What every cluster gives its tasks. Hadoop's tools, such as hadoop-aws, are not among it. */
  private static final Pattern INSTALLED =
      Pattern.compile(
          "org\\.apache\\.hadoop:hadoop-(client|common|hdfs|yarn|mapreduce-client|minicluster).*");

  static Mode mode(String text) {
    List<String> names =
        Stream.of(Mode.values()).map(mode -> mode.name().toLowerCase(Locale.ROOT)).toList();
    if (!names.contains(text.strip().toLowerCase(Locale.ROOT))) {
      throw new ConfigurationException(
          "hadoop.mode cannot be \"" + text + "\". " + Spelling.advice(text, names));
    }
    return Mode.valueOf(text.strip().toUpperCase(Locale.ROOT));
  }

  /** Returns null in local mode. */
  @Nullable ClusterLaunch launch() throws IOException {
    Mode mode = mode(mojo.mode);
    if (mode == Mode.LOCAL) {
      return null;
    }
    List<Artifact> artifacts = List.copyOf(mojo.project.getArtifacts());
    Artifact client =
        ProjectClassPath.find(artifacts, "hadoop-mapreduce-client-jobclient")
            .or(() -> ProjectClassPath.find(artifacts, "hadoop-client-api"))
            .orElseThrow(
                () ->
                    new ConfigurationException(
                        "The project lacks hadoop-mapreduce-client-jobclient, which submits to YARN."
                            + " Add the dependency org.apache.hadoop:hadoop-client, in the scope"
                            + " provided."));
    List<Path> classFolders =
        Stream.of(
                mojo.project.getBuild().getTestOutputDirectory(),
                mojo.project.getBuild().getOutputDirectory())
            .map(Path::of)
            .filter(Files::exists)
            .toList();
    List<Path> libraries = libraries(Artifact.SCOPE_COMPILE, Artifact.SCOPE_RUNTIME);
    if (mode == Mode.CLUSTER) {
      return new ClusterLaunch(mode, siteFolder(), classFolders, libraries, List.of());
    }
    List<Path> jars = new ArrayList<>(new MiniClusterJars(mojo).resolve(client.getBaseVersion()));
    // What the project expects its cluster to provide, the mini cluster does.
    jars.addAll(libraries(Artifact.SCOPE_PROVIDED, Artifact.SCOPE_SYSTEM));
    Path site = ClusterLaunch.miniClusterSite(Layout.of(mojo.project).runs());
    return new ClusterLaunch(mode, site, classFolders, libraries, jars);
  }

  /** Returns the dependencies in these scopes, without Hadoop and what it brings. */
  private List<Path> libraries(String... scopes) {
    return mojo.project.getArtifacts().stream()
        .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
        .filter(artifact -> List.of(scopes).contains(artifact.getScope()))
        .filter(
            artifact ->
                artifact.getDependencyTrail().stream()
                    .skip(1)
                    .noneMatch(INSTALLED.asMatchPredicate()))
        .map(artifact -> artifact.getFile().toPath())
        .filter(Files::exists)
        .toList();
  }

  private Path siteFolder() {
    String name = mojo.confDirectory != null ? "hadoop.confDirectory" : "HADOOP_CONF_DIR";
    String given = mojo.confDirectory != null ? mojo.confDirectory : System.getenv(name);
    if (given == null || given.isBlank()) {
      throw new ConfigurationException(
          "hadoop.mode=cluster needs the cluster's site files. Name their folder with"
              + " -Dhadoop.confDirectory or HADOOP_CONF_DIR, or try -Dhadoop.mode=minicluster.");
    }
    boolean fromPom =
        mojo.confDirectory != null
            && !given.equals(mojo.session.getUserProperties().getProperty(name));
    Path base = fromPom ? mojo.project.getBasedir().toPath() : Overrides.startFolder(mojo.session);
    Path folder = Path.of(Overrides.absolute(given, base));
    if (!Files.isRegularFile(folder.resolve("core-site.xml"))) {
      throw new ConfigurationException(
          name
              + " is "
              + folder
              + ", which "
              + (Files.isDirectory(folder) ? "holds no core-site.xml" : "is no folder")
              + ". Name the folder of the cluster's site files, such as /etc/hadoop/conf.");
    }
    return folder;
  }
}
