package dev.partwise.maven.project;

import dev.partwise.check.Checker;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.job.config.Declaration;
import dev.partwise.job.config.Element;
import dev.partwise.job.config.JobReader;
import dev.partwise.job.plan.Overrides;
import dev.partwise.job.plan.Planner;
import dev.partwise.protocol.Mode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Decides which jobs to run in one module of a build. Selecting a job that this module lacks is an
 * error only if no other module declares it.
 */
public record ModuleJobs(MavenProject project, MavenSession session, MojoExecution execution) {

  /**
   * Returns the plans of the jobs to run in this module.
   *
   * @param notes receives a message for each setting that has no effect
   */
  public List<JobPlan> plan(Overrides overrides, Consumer<String> notes) throws IOException {
    Layout layout = MavenModule.layoutOf(project);
    Xpp3Dom configuration = execution.getConfiguration();
    JobReader reader =
        new JobReader(
            layout,
            RawConfiguration.element(configuration, "properties"),
            RawConfiguration.element(configuration, "allow"),
            Checker::allowableIds);
    Optional<Element> jobs = RawConfiguration.element(configuration, "jobs");
    List<Declaration> declared = new ArrayList<>();
    if (jobs.isPresent() && !isParent(project)) {
      declared.addAll(reader.read(jobs.get()));
    }
    reader.notes().forEach(notes);
    if (overrides.mainClass() == null) {
      checkAcrossModules(overrides, declared);
      WrittenArguments written =
          new WrittenArguments(
              RawConfiguration.asWritten(
                  WrittenPoms.of(List.of(project)), execution.getPlugin().getKey()));
      return new Planner(layout, declared, overrides).plan().stream().map(written::addTo).toList();
    }
    if (!new MainClassSearch(session, execution).runsIn(project, overrides.mainClass())) {
      return List.of();
    }
    declared.add(reader.bare(JobPlan.ADHOC, overrides.mainClass()));
    return new Planner(layout, declared, overrides.selecting(JobPlan.ADHOC)).plan();
  }

  /**
   * Returns whether the module will run a job on its sample input in local mode. The answer is an
   * estimate, made before the job declarations are fully resolved.
   */
  public boolean willRunASample(Overrides overrides) {
    List<Xpp3Dom> jobs = itemsOf(execution.getConfiguration(), "jobs");
    return !isParent(project)
        && overrides.mode() == Mode.LOCAL
        && overrides.mainClass() == null
        && overrides.input() == null
        && jobs.stream().anyMatch(job -> overrides.selection().selects(job.getName()));
  }

  private void checkAcrossModules(Overrides overrides, List<Declaration> declared)
      throws IOException {
    List<String> ids = new ArrayList<>(declared.stream().map(Declaration::id).toList());
    // Look for jobs in all modules, even those that -pl leaves out. A module without jobs
    // can then be built alone without an error.
    boolean wholeProject =
        overrides.selection().text() == null && !overrides.needsOneJob() && !fromCommandLine();
    for (MavenProject module : wholeProject ? session.getAllProjects() : session.getProjects()) {
      boolean thisOne = module.getId().equals(project.getId());
      if (!isParent(module) && (!thisOne || !fromCommandLine())) {
        idsIn(module).stream().filter(id -> !thisOne || !ids.contains(id)).forEach(ids::add);
      }
    }
    if (ids.isEmpty()) {
      throw new ConfigurationException(
          idsIn(project).isEmpty() || isParent(project)
              ? "No job is declared. Add <jobs><my-job><mainClass>...</mainClass></my-job></jobs> to"
                  + " the plugin's <configuration>, or run a driver with -Dhadoop.mainClass."
              : "No job was found: <jobs> is inside an <execution>, where a goal on the command line does not see it. Move <jobs> to the plugin's own <configuration>.");
    }
    overrides.selection().checkAgainst(ids);
    List<String> selected = overrides.selected(ids);
    // Some options need exactly one job. They also accept a pipeline, in which jobs read
    // each other's output. So allow several jobs from one module here. A later check makes
    // sure that they form a pipeline.
    boolean inOneModule =
        declared.stream().map(Declaration::id).toList().containsAll(selected)
            || declared.stream().noneMatch(job -> selected.contains(job.id()));
    if (overrides.needsOneJob() && selected.size() > 1 && !inOneModule) {
      throw Overrides.tooManyJobs(selected);
    }
  }

  /**
   * Returns the ids of the jobs and test cases that a module declares, without validating the
   * declarations.
   */
  private List<String> idsIn(MavenProject module) throws IOException {
    boolean withExecutions = !fromCommandLine() || module.getId().equals(project.getId());
    Set<String> ids = new LinkedHashSet<>();
    for (Xpp3Dom configuration : RawConfiguration.of(module, execution, withExecutions)) {
      for (Xpp3Dom job : itemsOf(configuration, "jobs")) {
        ids.add(job.getName());
        Set<String> cases = new TreeSet<>(MavenModule.layoutOf(module).cases(job.getName()));
        itemsOf(job, "cases").forEach(declared -> cases.add(declared.getName()));
        cases.forEach(name -> ids.add(job.getName() + "/" + name));
      }
    }
    return List.copyOf(ids);
  }

  private static List<Xpp3Dom> itemsOf(Xpp3Dom parent, String name) {
    Xpp3Dom list = parent.getChild(name);
    return list == null ? List.of() : List.of(list.getChildren());
  }

  private boolean fromCommandLine() {
    return execution.getSource() == MojoExecution.Source.CLI;
  }

  /**
   * Returns whether a module is a parent POM. A parent declares jobs only for its modules to
   * inherit, and has no classes to run.
   */
  private static boolean isParent(MavenProject module) {
    return module.getPackaging().equals("pom");
  }
}
