package dev.partwise.it.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.RunningBuild;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A cluster that a test starts in a separate build. Other builds reach it only through a copy of
 * its site files, and the test inspects it through Hadoop's REST services.
 */
record OwnCluster(RunningBuild holder, Path site) implements AutoCloseable {
  private static final String USER = System.getProperty("user.name");
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .followRedirects(HttpClient.Redirect.NORMAL)
          .build();

  static OwnCluster start(String name) throws Exception {
    Project project = Project.copyOf("cluster", name);
    RunningBuild holder =
        project.start(
            project.command("hadoop:run", "-Dhadoop.mode=minicluster", "-Dhadoop.job=holds"));
    try {
      holder.awaitThat(() -> Files.exists(project.path("ready")));
      Path written = project.path("target/hadoop/.minicluster/conf");
      for (String file : Trees.names(written)) {
        project.write("site/" + file, Files.readString(written.resolve(file)));
      }
      return new OwnCluster(holder, project.path("site"));
    } catch (Exception | AssertionError e) {
      holder.close();
      throw e;
    }
  }

  /** Returns the command that runs a goal on this cluster. */
  ProcessBuilder command(Project project, String... arguments) {
    ProcessBuilder command = project.command(arguments);
    command.command().add("-Dhadoop.mode=cluster");
    command.environment().put("HADOOP_CONF_DIR", site.toString());
    return command;
  }

  String setting(String name) throws IOException {
    return first(
        Pattern.quote("<name>" + name + "</name>") + "<value>(.*?)<",
        String.join("", Trees.read(site).values()));
  }

  String uri(String path) throws IOException {
    return setting("fs.defaultFS") + path;
  }

  /** Returns the names in a folder of HDFS. */
  List<String> list(String path) throws Exception {
    return Pattern.compile("\"pathSuffix\":\"(.*?)\"")
        .matcher(hdfs(path, "LISTSTATUS"))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  List<String> home() throws Exception {
    return list("/user/" + USER);
  }

  String read(String path) throws Exception {
    return hdfs(path, "OPEN");
  }

  /** Returns how the first application in a build's log ended: UNDEFINED if it has not. */
  String finalStatus(String log) throws Exception {
    String id = first("Submitted (application_\\w+)", log);
    String report =
        get(
            "http://"
                + setting("yarn.resourcemanager.webapp.address")
                + "/ws/v1/cluster/apps/"
                + id);
    return first("finalStatus\\W+(\\w+)", report);
  }

  /** Returns the page at the first tracking address in a build's log. */
  String trackingPage(String log) throws Exception {
    return get(first("Submitted application_\\w+ +(http://localhost:\\S+)", log));
  }

  @Override
  public void close() {
    holder.close();
  }

  private String hdfs(String path, String operation) throws Exception {
    return get(
        "http://"
            + setting("dfs.namenode.http-address")
            + "/webhdfs/v1"
            + path
            + "?user.name="
            + USER
            + "&op="
            + operation);
  }

  private static String get(String address) throws IOException, InterruptedException {
    HttpResponse<String> response =
        HTTP.send(
            HttpRequest.newBuilder(URI.create(address)).build(),
            HttpResponse.BodyHandlers.ofString());
    assertThat(response.statusCode()).as("%s: %s", address, response.body()).isEqualTo(200);
    return response.body();
  }

  private static String first(String regex, String text) {
    Matcher match = Pattern.compile(regex).matcher(text);
    assertThat(match.find()).as("%s in %s", regex, text).isTrue();
    return match.group(1);
  }
}
