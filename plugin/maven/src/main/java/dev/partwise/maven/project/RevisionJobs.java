package dev.partwise.maven.project;

import dev.partwise.check.Checker;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Layout;
import dev.partwise.job.config.Declaration;
import dev.partwise.job.config.Element;
import dev.partwise.job.config.JobReader;
import dev.partwise.job.plan.Overrides;
import dev.partwise.job.plan.Planner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Prepares the current jobs to run with the drivers, arguments and properties that another git
 * revision declares for them. The input and the checks stay the current ones, so that the two
 * versions are comparable.
 */
public record RevisionJobs(MavenProject project, MojoExecution execution, Overrides overrides) {
  private static final List<String> THE_REVISIONS = List.of("mainClass", "args", "properties");

  /** Returns the plans of the jobs that both the current POM and the other git revision declare. */
  public List<JobPlan> plansWith(Xpp3Dom revision) throws IOException {
    Xpp3Dom today = execution.getConfiguration();
    Xpp3Dom theirs = revision.getChild("jobs");
    if (theirs == null || today.getChild("jobs") == null || overrides.mainClass() != null) {
      return List.of();
    }
    Layout layout = MavenModule.layoutOf(project);
    JobReader reader =
        new JobReader(
            layout,
            RawConfiguration.element(revision, "properties"),
            RawConfiguration.element(today, "allow"),
            Checker::allowableIds);
    List<Declaration> declared =
        reader.read(
            new Element(
                merged(
                    RawConfiguration.node(today.getChild("jobs")), RawConfiguration.node(theirs))));
    return new Planner(layout, declared, overrides)
        .plan().stream().filter(plan -> theirs.getChild(plan.job()) != null).toList();
  }

  /**
   * Returns the current jobs or test cases, changed to run as in the other git revision. Each takes
   * its driver, arguments and properties from the revision's job or case of the same name.
   */
  private static Element.Node merged(Element.Node today, Element.Node revision) {
    return new Element.Node(
        today.name(),
        today.text(),
        today.children().stream()
            .map(
                job ->
                    child(revision, job.name()).map(theirs -> mergedJob(job, theirs)).orElse(job))
            .toList());
  }

  private static Element.Node mergedJob(Element.Node today, Element.Node revision) {
    List<Element.Node> parts = new ArrayList<>();
    for (Element.Node part : today.children()) {
      if (part.name().equals("cases")) {
        parts.add(child(revision, "cases").map(theirs -> merged(part, theirs)).orElse(part));
      } else if (!THE_REVISIONS.contains(part.name())) {
        parts.add(part);
      }
    }
    revision.children().stream()
        .filter(part -> THE_REVISIONS.contains(part.name()))
        .forEach(parts::add);
    return new Element.Node(today.name(), today.text(), parts);
  }

  private static Optional<Element.Node> child(Element.Node parent, String name) {
    return parent.children().stream().filter(child -> child.name().equals(name)).findFirst();
  }
}
