package dev.partwise.execution;

import static java.util.Objects.requireNonNull;

import dev.partwise.adopt.Adoption;
import dev.partwise.adopt.DriverClasses;
import dev.partwise.adopt.NewJob;
import dev.partwise.adopt.PomEditor;
import dev.partwise.model.ConfigurationException;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Layout;
import dev.partwise.module.MavenModule;
import dev.partwise.pom.PluginDeclarations;
import dev.partwise.pom.RawConfiguration;
import dev.partwise.wording.Spelling;
import dev.partwise.wording.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;

/**
 * The modules of a build as {@code hadoop:add} sees them: their drivers, and the jobs that they
 * have.
 */
public final class AdoptingBuild {
  private final MavenSession session;
  private final MojoExecution execution;
  private final Log log;
  private final Map<MavenProject, DriverClasses> modules = new LinkedHashMap<>();

  public AdoptingBuild(MavenSession session, MojoExecution execution, Log log) throws IOException {
    this.session = session;
    this.execution = execution;
    this.log = log;
    for (MavenProject module : session.getProjects()) {
      modules.put(
          module,
          new DriverClasses(
              List.of(
                  Path.of(module.getBuild().getOutputDirectory()),
                  Path.of(module.getBuild().getTestOutputDirectory()))));
    }
  }

  public void listDrivers() {
    List<String> commands = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    modules.forEach(
        (module, classes) -> {
          String declared = declarations(module);
          for (String driver : classes.drivers()) {
            if (!Pattern.compile(">\\s*" + Pattern.quote(driver) + "\\s*<")
                .matcher(declared)
                .find()) {
              String id = NewJob.idOf(driver);
              // Many projects call every driver Main.
              boolean taken = !ids.add(id) || hasJob(module, id);
              String ownId = taken ? " -Dhadoop.job=" + NewJob.idOf(driver.replace('.', '_')) : "";
              commands.add(
                  "  "
                      + command("add")
                      + " "
                      + Words.commandLine(List.of("-Dhadoop.mainClass=" + driver))
                      + ownId);
            }
          }
        });
    log.info(
        commands.isEmpty()
            ? "No driver is left without a job."
            : "These drivers have no job yet. Give each its sample with -Dhadoop.input=FILE:");
    commands.forEach(log::info);
  }

  public void add(NewJob job) throws IOException {
    MavenProject module =
        modules.keySet().stream()
            .filter(each -> requireNonNull(modules.get(each)).has(job.mainClass()))
            .findFirst()
            .orElseThrow(() -> notFound(job.mainClass()));
    if (hasJob(module, job.id())) {
      throw new ConfigurationException(
          "There is a job " + job.id() + " already. Give another id with -Dhadoop.job.");
    }
    Layout layout = MavenModule.layoutOf(module);
    Path pom = MavenModule.pomOf(module).orElseThrow();
    new Adoption(layout, pom, useIn(module)).add(job);
    Path sample = layout.samples(job.id()).resolve(JobPlan.INPUT);
    log.info("Declared the job " + job.id() + " in " + pom + ".");
    log.info(
        (Files.exists(sample) ? "Its sample is in " : "Put a few lines of input in ")
            + layout.show(sample)
            + ".");
    // Maven looks for the prefix in the POM that it starts from.
    boolean knowsPrefix = module.isExecutionRoot();
    log.info(
        "Next, see its output: "
            + (knowsPrefix ? "mvn hadoop:run" : command("run"))
            + " -Dhadoop.job="
            + job.id());
    log.info(
        "If that is right, keep it: "
            + (knowsPrefix ? "mvn hadoop:record" : command("record"))
            + " -Dhadoop.job="
            + job.id());
  }

  private ConfigurationException notFound(String mainClass) {
    List<String> drivers =
        modules.values().stream().flatMap(classes -> classes.drivers().stream()).toList();
    return new ConfigurationException(
        "The project has no class "
            + mainClass
            + ". "
            + (drivers.isEmpty() ? "It has no drivers." : Spelling.advice(mainClass, drivers)));
  }

  private PomEditor.PluginUse useIn(MavenProject module) throws IOException {
    Plugin own = execution.getPlugin();
    PluginDeclarations declared = new PluginDeclarations(module, own);
    return new PomEditor.PluginUse(
        own.getGroupId(),
        own.getArtifactId(),
        declared.missingVersion().orElse(null),
        declared.missingExecution().orElse(null));
  }

  /** Many file systems would give ids that differ in letter case the same folder. */
  private boolean hasJob(MavenProject module, String id) {
    return RawConfiguration.inAnyProfile(module, execution.getPlugin().getKey()).stream()
        .flatMap(configuration -> Stream.ofNullable(configuration.getChild("jobs")))
        .flatMap(jobs -> Stream.of(jobs.getChildren()))
        .anyMatch(job -> job.getName().equalsIgnoreCase(id));
  }

  private String declarations(MavenProject module) {
    return RawConfiguration.inAnyBuild(module, execution.getPlugin().getKey());
  }

  private String command(String goal) {
    boolean knowsPrefix =
        session.getTopLevelProject().getPlugin(execution.getPlugin().getKey()) != null;
    return "mvn " + (knowsPrefix ? "hadoop" : execution.getPlugin().getId()) + ":" + goal;
  }
}
