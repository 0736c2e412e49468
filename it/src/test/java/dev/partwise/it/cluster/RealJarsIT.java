package dev.partwise.it.cluster;

import dev.partwise.it.harness.Project;
import dev.partwise.it.rehearse.ShippedJar;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Confirms with {@code RunJar} and YARN the results that {@code ShippedIT} expects. */
@Tag("cluster")
@EnabledOnOs(OS.LINUX)
class RealJarsIT {
  @Test
  void eachJarWorksOrFailsAsItsRehearsalSays() throws Exception {
    Project hadoop = Project.copyOf("orders", "hadoop-as-installed");
    // With Hadoop's POM as the parent, Maven resolves Hadoop's libraries to the versions that a
    // cluster has.
    hadoop.write(
        "pom.xml",
        hadoop
            .read("pom.xml")
            .replaceFirst(
                "(?s)<parent>.*</parent>",
                "<parent><groupId>org.apache.hadoop</groupId><artifactId>hadoop-project</artifactId><version>3.5.0</version><relativePath/></parent>")
            .replaceFirst(
                "(?s)<build>.*</build>",
                "<dependencies><dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-client</artifactId><version>3.5.0</version></dependency></dependencies>"));
    hadoop.mvn("dependency:build-classpath", "-Dmdep.outputFile=jars.txt").expectSuccess();
    Project project = Project.copyOf("shipped", "shipped-on-yarn");
    project.mvn("package", "-Dhadoop.skip").expectSuccess();
    SoftAssertions verdicts = new SoftAssertions();

    try (OwnCluster cluster = OwnCluster.start("cluster-for-jars")) {
      for (ShippedJar shipped : ShippedJar.all()) {
        String name =
            shipped.module() + "-1" + (shipped.module().equals("assembly") ? "-job" : "") + ".jar";
        HadoopJar jar =
            new HadoopJar(project, shipped.module() + "/target/" + name, hadoop.read("jars.txt"));
        List<String> words = new ArrayList<>(shipped.start());
        words.addAll(
            List.of(
                project.path("../common/words").normalize().toUri().toString(),
                "/out/" + shipped.module() + "-" + shipped.job(),
                shipped.job()));
        Map<String, String> variables =
            Map.of("HADOOP_USE_CLIENT_CLASSLOADER", "" + shipped.module().equals("client-loader"));
        int status = jar.statusOf(cluster.site(), variables, words.toArray(String[]::new));
        verdicts
            .assertThat(status == 0)
            .as(shipped + project.read("hadoop-jar.log"))
            .isEqualTo(shipped.works());
      }
    }
    verdicts.assertAll();
  }
}
