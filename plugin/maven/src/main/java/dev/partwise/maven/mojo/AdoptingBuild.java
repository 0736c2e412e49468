package dev.partwise.maven.mojo;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.Layout;
import dev.partwise.job.config.Declaration;
import dev.partwise.maven.add.Adoption;
import dev.partwise.maven.add.DriverClasses;
import dev.partwise.maven.add.NewJob;
import dev.partwise.maven.add.PomEditor;
import dev.partwise.maven.add.ProjectFiles;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.maven.project.PluginDeclarations;
import dev.partwise.maven.project.RawConfiguration;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.wording.Spelling;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Implements {@code hadoop:add} for all modules of a build: lists the drivers that have no job, and
 * declares a job in the right POM.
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
    List<String> all =
        modules.values().stream().flatMap(classes -> classes.drivers().stream()).toList();
    modules.forEach(
        (module, classes) -> {
          String declared = declarations(module);
          for (String driver : classes.drivers()) {
            if (!Pattern.compile(">\\s*" + Pattern.quote(driver) + "\\s*<")
                .matcher(declared)
                .find()) {
              String id = NewJob.idOf(driver);
              // Drivers in different packages often share a name such as Main, and need different
              // ids.
              List<String> namesakes =
                  all.stream()
                      .filter(other -> !other.equals(driver) && NewJob.idOf(other).equals(id))
                      .toList();
              String ownId =
                  namesakes.isEmpty() && !hasJob(module, id)
                      ? ""
                      : " -Dhadoop.job=" + NewJob.idOf(driver, namesakes);
              commands.add(
                  "  "
                      + command()
                      + " "
                      + Words.commandLine(List.of("-Dhadoop.mainClass=" + driver))
                      + ownId);
            }
          }
        });
    log.info(
        commands.isEmpty()
            ? "Every driver in the project already has a job in the POM."
            : "These drivers have no job yet. To declare one, run its command, and add -Dhadoop.input=FILE to name its sample input:");
    commands.forEach(log::info);
  }

  public void add(NewJob job) throws IOException {
    MavenProject module = job.isCase() ? moduleOfCase(job) : moduleOfJob(job);
    Layout layout = MavenModule.layoutOf(module);
    Path pom = MavenModule.pomOf(module).orElseThrow();
    Set<MavenProject> unaware = job.isCase() ? Set.of() : withoutThePrefix(module);
    PomEditor.PluginUse use = useIn(module, unaware.contains(topOf(module)));
    String version = requireNonNullElse(versionIn(module), execution.getVersion());
    Map<Path, String> others = new LinkedHashMap<>();
    unaware.forEach(other -> others.put(MavenModule.pomOf(other).orElseThrow(), version));
    Path start = Path.of(session.getSystemProperties().getProperty("user.dir"));
    new Adoption(layout, pom, use)
        .add(new ProjectFiles(layout.base(), start).locateIn(job), others);

    Path sample = layout.samples(job.id()).resolve(RunFiles.INPUT);
    log.info(
        job.isCase()
            ? "Added the case " + job.id() + "."
            : "Declared the job " + job.id() + " in " + pom + ".");
    others
        .keySet()
        .forEach(
            other ->
                log.info(
                    "Added the plugin to the <pluginManagement> of "
                        + other
                        + ", so that Maven finds the hadoop: goals in every module."));
    log.info(
        job.source()
            .map(source -> "The job reads the output of " + source + ".")
            .orElse(
                (Files.exists(sample) ? "Its sample input is in " : "Put a few lines of input in ")
                    + layout.show(sample)
                    + "."));
    if (use.startsRehearsing() && !job.isCase()) {
      log.info(
          "Set the property hadoop.rehearse, so that mvn verify also tests each job under cluster conditions.");
    }
    log.info("Next, run it and look at its output: mvn hadoop:run -Dhadoop.job=" + job.id());
    log.info(
        "If the output is right, save it as the expected output: mvn hadoop:record -Dhadoop.job="
            + job.id());
  }

  private MavenProject moduleOfJob(NewJob job) {
    MavenProject module =
        modules.keySet().stream()
            .filter(each -> requireNonNull(modules.get(each)).has(job.mainClass()))
            .findFirst()
            .orElseThrow(() -> notFound(job.mainClass()));
    if (hasJob(module, job.id())) {
      throw new ConfigurationException(
          "There is a job " + job.id() + " already. Choose another id with -Dhadoop.job.");
    }
    String source = job.source().map(Declaration::jobOf).orElse(null);
    if (source != null && jobsOf(module).noneMatch(source::equals)) {
      throw new ConfigurationException(
          job.input()
              + " refers to a job that the driver's module does not have. "
              + Spelling.advice(source, jobsOf(module).toList()));
    }
    return module;
  }

  private MavenProject moduleOfCase(NewJob job) {
    if (job.input() == null || job.source().isPresent() || job.args() != null) {
      throw new ConfigurationException(
          "To add a test case, set hadoop.input to a file or a folder, and do not set hadoop.args. Put any other setting of the test case in the job's <cases> in the POM.");
    }
    String id = Declaration.jobOf(job.id());
    return modules.keySet().stream()
        .filter(
            module -> !module.getPackaging().equals("pom") && jobsOf(module).anyMatch(id::equals))
        .findFirst()
        .orElseThrow(
            () ->
                new ConfigurationException(
                    "There is no job "
                        + id
                        + " to add a test case to. "
                        + Spelling.advice(
                            id, modules.keySet().stream().flatMap(this::jobsOf).toList())));
  }

  /**
   * Returns the top-level POMs that must name this plugin so that {@code mvn hadoop:run} works.
   * Maven resolves the prefix {@code hadoop} in every module of a build, so each module must
   * declare or inherit the plugin.
   */
  private Set<MavenProject> withoutThePrefix(MavenProject owner) {
    List<MavenProject> all = new ArrayList<>(session.getAllProjects());
    all.add(topOf(owner));
    Set<MavenProject> tops = new LinkedHashSet<>();
    all.stream()
        .filter(module -> !knowsThePrefix(module))
        .map(AdoptingBuild::topOf)
        .filter(top -> !top.equals(owner))
        .forEach(tops::add);
    return tops;
  }

  /**
   * Returns the module's outermost parent in the same build, or the module itself if it has no such
   * parent.
   */
  private static MavenProject topOf(MavenProject module) {
    MavenProject parent = module.getParent();
    return parent != null && parent.getFile() != null && !parent.getModules().isEmpty()
        ? topOf(parent)
        : module;
  }

  private boolean knowsThePrefix(MavenProject module) {
    String key = execution.getPlugin().getKey();
    return module.getPlugin(key) != null
        || (module.getPluginManagement() != null
            && module.getPluginManagement().getPluginsAsMap().containsKey(key));
  }

  private @Nullable String versionIn(MavenProject module) {
    Plugin declared = module.getPlugin(execution.getPlugin().getKey());
    return declared == null ? null : declared.getVersion();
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

  private PomEditor.PluginUse useIn(MavenProject module, boolean inheritsVersion)
      throws IOException {
    Plugin own = execution.getPlugin();
    PluginDeclarations declared = new PluginDeclarations(module, own);
    return new PomEditor.PluginUse(
        own.getGroupId(),
        own.getArtifactId(),
        inheritsVersion ? null : declared.missingVersion().orElse(null),
        declared.missingExecution().orElse(null),
        module.getPlugin(own.getKey()) == null
            && declared.leaveRehearsalsOpen()
            && !module.getProperties().containsKey("hadoop.rehearse"));
  }

  /**
   * Ignores letter case, because on many file systems two ids that differ only in case would share
   * a folder.
   */
  private boolean hasJob(MavenProject module, String id) {
    return jobsOf(module).anyMatch(id::equalsIgnoreCase);
  }

  private Stream<String> jobsOf(MavenProject module) {
    return RawConfiguration.inAnyProfile(module, execution.getPlugin().getKey()).stream()
        .flatMap(configuration -> Stream.ofNullable(configuration.getChild("jobs")))
        .flatMap(jobs -> Stream.of(jobs.getChildren()))
        .map(Xpp3Dom::getName);
  }

  private String declarations(MavenProject module) {
    return RawConfiguration.inAnyBuild(module, execution.getPlugin().getKey());
  }

  private String command() {
    return "mvn "
        + (session.getProjects().stream().allMatch(this::knowsThePrefix)
            ? "hadoop"
            : execution.getPlugin().getId())
        + ":add";
  }
}
