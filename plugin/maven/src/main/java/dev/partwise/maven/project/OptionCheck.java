package dev.partwise.maven.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.job.ConfigurationException;
import dev.partwise.job.plan.Overrides;
import dev.partwise.protocol.wording.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.project.MavenProject;

/**
 * Rejects misspelt {@code -D} options on the command line. Maven would ignore them, and the job
 * would silently run with its defaults.
 */
record OptionCheck(MavenSession session, MavenProject project) {
  void check(Collection<Parameter> parameters) throws IOException {
    Properties given = session.getUserProperties();
    List<String> options = new ArrayList<>();
    for (Parameter parameter : parameters) {
      String expression = requireNonNullElse(parameter.getExpression(), "");
      if (expression.startsWith("${hadoop.")) {
        String name = expression.substring(2, expression.length() - 1);
        options.add(name);
        String value = given.getProperty(name, project.getProperties().getProperty(name, "false"));
        if (parameter.getType().equals("boolean") && !value.matches("(?i)true|false")) {
          throw new ConfigurationException(name + " must be true or false, not \"" + value + "\".");
        }
      }
    }
    for (String name : new TreeSet<>(given.stringPropertyNames())) {
      Optional<String> meant = options.contains(name) ? Optional.empty() : meantBy(name, options);
      if (meant.isPresent() && !isKnownToAPom(name) && !isKnownToHadoop(name)) {
        throw new ConfigurationException(
            "-D"
                + name
                + " is not an option of this plugin. Did you mean -D"
                + meant.get()
                + "? If the property is your own, declare it in the POM's <properties>.");
      }
    }
  }

  private static Optional<String> meantBy(String name, List<String> options) {
    String prefix = name.replaceFirst("^([^.]*\\.[^.]*\\.).+", "$1");
    boolean isForHadoop =
        !prefix.equals(name)
            && !prefix.equals(Overrides.PROPERTY_PREFIX)
            && !Spelling.near(prefix, List.of(Overrides.PROPERTY_PREFIX)).isEmpty();
    return isForHadoop
        ? Optional.of(Overrides.PROPERTY_PREFIX + name.substring(prefix.length()))
        : Spelling.near(name, options).stream().findFirst();
  }

  /**
   * Returns whether any POM of the build defines the property, uses it, or activates a profile with
   * it.
   */
  private boolean isKnownToAPom(String name) throws IOException {
    return project.getProperties().containsKey(name)
        || Pattern.compile("[<>{!]" + Pattern.quote(name) + "[<>}/ ]")
            .matcher(WrittenPoms.of(session.getProjects()).text())
            .find();
  }

  /**
   * Returns whether the property's name appears anywhere in Hadoop's jars, such as in its defaults,
   * logging settings or classes.
   */
  private boolean isKnownToHadoop(String name) throws IOException {
    Pattern mention = Pattern.compile("(?<![\\w.])" + Pattern.quote(name) + "(?![\\w.])");
    for (Artifact artifact : project.getArtifacts()) {
      if (artifact.getGroupId().equals("org.apache.hadoop")
          && artifact.getType().equals("jar")
          && artifact.getFile().isFile()) {
        try (ZipFile jar = new ZipFile(artifact.getFile())) {
          for (ZipEntry entry : Collections.list(jar.entries())) {
            String content = new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1);
            if (content.contains(name) && mention.matcher(content).find()) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }
}
