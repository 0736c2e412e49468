package dev.partwise.maven.add;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.wording.XmlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** Puts a job into a POM, with as much of the plugin as the module lacks. */
public final class PomEditor {

  /**
   * The plugin, and what neither the module nor a parent declares outside profiles.
   *
   * @param version null if the module has one
   * @param executionId null if the module runs the goal verify
   * @param startsRehearsing whether the module is new to the plugin, and says nothing on rehearsals
   */
  public record PluginUse(
      String groupId,
      String artifactId,
      @Nullable String version,
      @Nullable String executionId,
      boolean startsRehearsing) {}

  private PomEditor() {}

  static byte[] withJob(byte[] original, PluginUse use, NewJob job) {
    try {
      XmlDocument pom = new XmlDocument(original);
      if (pluginIn(pom, use).isEmpty()) {
        List<String> plugin =
            List.of(
                XmlText.element("groupId", use.groupId()),
                XmlText.element("artifactId", use.artifactId()));
        pom.add(pom.root(), List.of("build", "plugins"), XmlDocument.within("plugin", plugin));
      }
      if (use.startsRehearsing()) {
        pom.add(
            pom.root(), List.of("properties"), List.of(XmlText.element("hadoop.rehearse", "true")));
      }
      if (use.version() != null) {
        List<String> version = List.of(XmlText.element("version", use.version()));
        pom.add(pluginIn(pom, use).orElseThrow(), List.of(), version);
      }
      if (use.executionId() != null) {
        List<String> execution =
            List.of(XmlText.element("id", use.executionId()), "<goals><goal>verify</goal></goals>");
        pom.add(
            pluginIn(pom, use).orElseThrow(),
            List.of("executions"),
            XmlDocument.within("execution", execution));
      }
      pom.add(pluginIn(pom, use).orElseThrow(), List.of("configuration", "jobs"), lines(job));
      return pom.bytes();
    } catch (XMLStreamException e) {
      throw new ConfigurationException("The POM cannot be edited: " + e.getMessage());
    }
  }

  /** Makes the plugin's prefix known to a POM and to those that inherit from it. */
  static byte[] withManagedPlugin(byte[] original, PluginUse use, String version) {
    try {
      XmlDocument pom = new XmlDocument(original);
      pom.add(
          pom.root(),
          List.of("build", "pluginManagement", "plugins"),
          XmlDocument.within(
              "plugin",
              List.of(
                  XmlText.element("groupId", use.groupId()),
                  XmlText.element("artifactId", use.artifactId()),
                  XmlText.element("version", version))));
      return pom.bytes();
    } catch (XMLStreamException e) {
      throw new ConfigurationException("The POM cannot be edited: " + e.getMessage());
    }
  }

  private static List<String> lines(NewJob job) {
    List<String> lines = new ArrayList<>(List.of(XmlText.element("mainClass", job.mainClass())));
    if (job.source().isPresent()) {
      lines.add(XmlText.element("input", requireNonNull(job.input())));
    }
    if (job.args() != null) {
      lines.addAll(
          XmlDocument.within(
              "args", job.args().stream().map(arg -> XmlText.element("arg", arg)).toList()));
    }
    return XmlDocument.within(job.id(), lines);
  }

  private static Optional<XmlDocument.Tag> pluginIn(XmlDocument pom, PluginUse use)
      throws XMLStreamException {
    return pom.root().child("build").flatMap(build -> build.child("plugins")).stream()
        .flatMap(plugins -> plugins.children().stream())
        .filter(plugin -> plugin.textOf("artifactId").equals(use.artifactId()))
        .filter(
            plugin ->
                plugin.textOf("groupId").equals(use.groupId())
                    || plugin.textOf("groupId").startsWith("${"))
        .findFirst();
  }
}
