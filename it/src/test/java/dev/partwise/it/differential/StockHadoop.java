package dev.partwise.it.differential;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.partwise.it.harness.JobsPom;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a compiled project's drivers with {@code java -cp}, each in a fresh JVM and its own folder.
 *
 * @param libraries the class path of the project's dependencies
 * @param temp a folder whose path has no space, because a space would break stock Hadoop's shuffle
 */
record StockHadoop(Project project, String libraries, Path temp) {

  private static final Pattern JOB_FAILED = Pattern.compile("(?m)^WARN LocalJobRunner job_local");

  /**
   * Runs one driver on stock Hadoop.
   *
   * @param limit how long the driver may run
   * @param lingers whether a driver that is still running at the limit counts as finished
   */
  Result run(JobsPom.Job job, Duration limit, boolean lingers)
      throws IOException, InterruptedException {
    String home = "target/stock/" + job.id() + "/";
    Path folder = Files.createDirectories(project.path(home + "work"));
    Path sample = project.path("src/test/hadoop/" + job.id() + "/input");
    for (String name : Files.exists(sample) ? Trees.names(sample) : List.<String>of()) {
      Files.createDirectories(folder.resolve("input").resolve(name).getParent());
      Files.copy(sample.resolve(name), folder.resolve("input").resolve(name));
    }
    writeSettings(job, home);
    List<String> command =
        new ArrayList<>(
            List.of(System.getProperty("java.home") + "/bin/java", "-XX:TieredStopAtLevel=1"));
    command.add("-Djava.io.tmpdir=" + temp);
    command.add("-cp");
    command.add(
        String.join(
            File.pathSeparator,
            project.path(home + "site").toString(),
            project.path("target/classes").toString(),
            libraries));
    command.add(job.mainClass());
    job.args().forEach(argument -> command.add(fill(argument, job)));
    Path log = project.path(home + "stock.log");
    Process java =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      boolean ended = awaitEnd(java, limit, lingers ? folder.resolve("output/_SUCCESS") : null);
      boolean succeeded = ended ? java.exitValue() == 0 : lingers;
      return Result.of(
          succeeded && !JOB_FAILED.matcher(Files.readString(log, ISO_8859_1)).find(),
          folder.resolve("output"));
    } finally {
      java.destroyForcibly().waitFor();
    }
  }

  private static boolean awaitEnd(Process java, Duration limit, Path lastFile)
      throws InterruptedException {
    Instant deadline = Instant.now().plus(limit);
    while (!java.waitFor(200, TimeUnit.MILLISECONDS)) {
      if (Instant.now().isAfter(deadline) || (lastFile != null && Files.exists(lastFile))) {
        return false;
      }
    }
    return true;
  }

  private void writeSettings(JobsPom.Job job, String home) throws IOException {
    Map<String, String> properties = new LinkedHashMap<>(job.properties());
    properties.put("hadoop.tmp.dir", temp.toString());
    properties.put("mapreduce.jobtracker.staging.root.dir", temp.toString());
    properties.put("mapreduce.client.completion.pollinterval", "20");
    properties.put("mapreduce.client.progressmonitor.pollinterval", "20");
    StringBuilder site = new StringBuilder("<configuration>");
    properties.forEach(
        (name, value) ->
            site.append(
                "<property><name>%s</name><value>%s</value></property>"
                    .formatted(name, fill(value, job))));
    project.write(home + "site/mapred-site.xml", site.append("</configuration>").toString());
    // Also put the settings in core-site.xml, because a driver may read a property before
    // mapred-site.xml has been loaded.
    if (!Files.exists(project.path("target/classes/core-site.xml"))) {
      project.write(home + "site/core-site.xml", site.toString());
    }
    project.write(
        home + "site/log4j.properties",
        """
        log4j.rootLogger=INFO, console
        log4j.appender.console=org.apache.log4j.ConsoleAppender
        log4j.appender.console.layout=org.apache.log4j.PatternLayout
        log4j.appender.console.layout.ConversionPattern=%p %c{1} %m%n
        """);
  }

  private String fill(String text, JobsPom.Job job) {
    return text.replace("{input}", job.input())
        .replace("{output}", "output")
        .replaceAll(
            "\\{output:(.+?)}",
            Matcher.quoteReplacement(project.path("target/stock") + "/") + "$1/work/output");
  }
}
