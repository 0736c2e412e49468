package dev.partwise.maven.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.job.ClusterSetup;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JvmSettings;
import dev.partwise.protocol.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClusterSetupResolverTest {
  private static final String CLIENT = "org.apache.hadoop:hadoop-mapreduce-client-jobclient:3.4.1";

  @TempDir private Path root;
  private SampleModule sample;

  @BeforeEach
  void makeModule() throws IOException {
    sample = new SampleModule(root);
    sample.depend("compile", CLIENT);
  }

  @Test
  void onlyAClusterNeedsTheClientThatSubmitsToYarn() throws IOException {
    sample = new SampleModule(root);

    assertThat(resolve(Mode.LOCAL, "conf")).isNull();
    assertRefused("conf", "The project lacks hadoop-mapreduce-client-jobclient");
  }

  @Test
  void aSiteFolderThatIsOfNoUseIsRefusedWithItsReason() throws IOException {
    Path folder = root.resolve("module/conf");

    assertRefused(" ", "hadoop.mode=cluster needs the cluster's site files.");
    assertRefused("conf", "hadoop.confDirectory is " + folder + ", which is not a folder.");
    Files.createDirectories(folder);
    assertRefused("conf", "hadoop.confDirectory is " + folder + ", which has no core-site.xml.");
  }

  @Test
  void aFolderFromTheCommandLineIsRelativeToWhereMavenWasStarted() throws IOException {
    Path inModule = siteFolder("module/conf");
    Path atStart = siteFolder("conf");
    assertThat(resolve(Mode.CLUSTER, "conf").siteFolder()).isEqualTo(inModule);

    sample.module().session().getUserProperties().setProperty("hadoop.confDirectory", "conf");

    assertThat(resolve(Mode.CLUSTER, "conf").siteFolder()).isEqualTo(atStart);
  }

  @Test
  void jobsTakeAlongTheRuntimeLibrariesThatAClusterLacks() throws IOException {
    siteFolder("module/conf");
    Path csv = sample.depend("compile", "com.acme:csv:1");
    Path aws = sample.depend("runtime", "org.apache.hadoop:hadoop-aws:3.4.1");
    sample.depend("compile", CLIENT, "org.apache.avro:avro:1.11");
    sample.depend("provided", "com.acme:installed:1");
    sample.depend("test", "junit:junit:4");

    assertThat(resolve(Mode.CLUSTER, "conf").libraries()).containsExactly(csv, aws);
  }

  private Path siteFolder(String path) throws IOException {
    return Files.createFile(Files.createDirectories(root.resolve(path)).resolve("core-site.xml"))
        .getParent();
  }

  private void assertRefused(String folder, String message) {
    assertThatThrownBy(() -> resolve(Mode.CLUSTER, folder))
        .isInstanceOf(ConfigurationException.class)
        .hasMessageStartingWith(message);
  }

  private ClusterSetup resolve(Mode mode, String folder) throws IOException {
    return new ClusterSetupResolver(
            sample.module(),
            new JvmSettings(mode, "", Map.of(), null, folder, null, root, true, 1, false, true))
        .resolve();
  }
}
