package dev.partwise.maven.add;

import static java.util.Objects.requireNonNull;

import eu.maveniverse.domtrip.Element;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Adds a job to a POM, together with the plugin's declaration, version and execution if the module
 * lacks them.
 */
public final class PomEditor {

  /**
   * The plugin's coordinates, and the parts of its declaration that have to be added to the POM. A
   * part is added unless the module or a parent already declares it outside a profile.
   *
   * @param version the version to add, or null if the module already has a version
   * @param executionId the id of the execution to add, or null if the module already runs the goal
   *     {@code verify}
   * @param startsRehearsing whether to set {@code hadoop.rehearse}, which also tests the jobs under
   *     cluster conditions. True if the module did not use the plugin before, and its POMs do not
   *     configure such tests.
   */
  public record PluginUse(
      String groupId,
      String artifactId,
      @Nullable String version,
      @Nullable String executionId,
      boolean startsRehearsing) {}

  private PomEditor() {}

  static byte[] withJob(byte[] original, PluginUse use, NewJob job) {
    PomDocument pom = new PomDocument(original);
    Element plugin = pluginIn(pom, use).orElseGet(() -> addPlugin(pom, use, "build", "plugins"));
    if (use.startsRehearsing()) {
      pom.add(pom.within(pom.root(), "properties"), "hadoop.rehearse", "true");
    }
    if (use.version() != null) {
      pom.add(plugin, "version", use.version());
    }
    if (use.executionId() != null) {
      Element execution = pom.add(pom.within(plugin, "executions"), "execution");
      pom.add(execution, "id", use.executionId());
      pom.addLine(execution, "<goals><goal>verify</goal></goals>");
    }
    addJob(pom, pom.within(plugin, "configuration", "jobs"), job);
    return pom.bytes();
  }

  /**
   * Adds the plugin to a POM's {@code <pluginManagement>}, so that the prefix {@code hadoop:} works
   * in that POM and in its children.
   */
  static byte[] withManagedPlugin(byte[] original, PluginUse use, String version) {
    PomDocument pom = new PomDocument(original);
    pom.add(addPlugin(pom, use, "build", "pluginManagement", "plugins"), "version", version);
    return pom.bytes();
  }

  private static Element addPlugin(PomDocument pom, PluginUse use, String... path) {
    Element plugin = pom.add(pom.within(pom.root(), path), "plugin");
    pom.add(plugin, "groupId", use.groupId());
    pom.add(plugin, "artifactId", use.artifactId());
    return plugin;
  }

  private static void addJob(PomDocument pom, Element jobs, NewJob job) {
    Element element = pom.add(jobs, job.id());
    pom.add(element, "mainClass", job.mainClass());
    if (job.source().isPresent()) {
      pom.add(element, "input", requireNonNull(job.input()));
    }
    if (job.args() != null) {
      Element args = pom.add(element, "args");
      job.args().forEach(arg -> pom.add(args, "arg", arg));
    }
  }

  private static Optional<Element> pluginIn(PomDocument pom, PluginUse use) {
    return pom.root().path("build", "plugins").stream()
        .flatMap(Element::childElements)
        .filter(plugin -> textOf(plugin, "artifactId").equals(use.artifactId()))
        .filter(
            plugin ->
                textOf(plugin, "groupId").equals(use.groupId())
                    || textOf(plugin, "groupId").startsWith("${"))
        .findFirst();
  }

  private static String textOf(Element parent, String name) {
    return parent.childTextOr(name, "").strip();
  }
}
