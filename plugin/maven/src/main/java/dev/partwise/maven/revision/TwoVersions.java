package dev.partwise.maven.revision;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.job.Against;
import dev.partwise.job.ConfigurationException;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.files.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.Log;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Builds a commit and the working tree in the same way, each from a copy of its sources. The
 * classes in the module's own {@code target} are not reused. That folder may still hold deleted
 * resources, and the current build may take sibling modules from the local repository.
 *
 * @param git the repository, at the top of its working tree
 */
record TwoVersions(
    MavenModule module,
    MojoExecution execution,
    Log log,
    Git git,
    AgainstResolver.Planning planning) {
  private static final String WORKING = "working-";

  Against.Revision build(String name, String commit) throws IOException {
    BuildOptions options = new BuildOptions(module, execution);
    VersionBuild revision = in(name, commit + "-", options.forARevision() + options.surroundings());
    BuiltVersion then = revision.build(copy -> checkOut(commit, copy), options.forARevision());

    WorkingTree sources = WorkingTree.of(git, module.layout().target());
    VersionBuild working =
        in("the working tree", WORKING, options.all() + options.surroundings() + sources.state());
    for (Path earlier : Folders.entries(git.scratch())) {
      if (String.valueOf(earlier.getFileName()).startsWith(WORKING)
          && !earlier.equals(working.folder())) {
        Folders.delete(earlier);
      }
    }
    BuiltVersion now = working.build(sources::copyTo, options.all());

    boolean otherJvmSettings =
        then.configuration().getChild("jobs") != null
            && !jvmSettings(then, revision).equals(jvmSettings(now, working));
    useTodaysFiles(then.configuration(), revision.tree());
    try {
      return new Against.Revision(
          name,
          then.classPath(),
          now.classPath(),
          planning.plansWith(then.configuration()),
          List.of(revision.tree(), working.tree(), git.folder()),
          otherJvmSettings);
    } catch (ConfigurationException e) {
      throw new ConfigurationException(
          "The jobs of " + name + " cannot be run on the current samples. " + e.getMessage());
    }
  }

  private VersionBuild in(String name, String prefix, String inputs) {
    String key =
        UUID.nameUUIDFromBytes((inputs + execution.getVersion()).getBytes(UTF_8)).toString();
    return new VersionBuild(
        module,
        execution,
        log,
        git.folder(),
        name,
        git.scratch().resolve(prefix + key.substring(0, 13)));
  }

  private void checkOut(String commit, Path copy) throws IOException {
    git.checkOut(commit, copy);
    try (Stream<Path> files = Files.walk(copy)) {
      for (Path built :
          files
              .filter(file -> file.endsWith("target") && WorkingTree.isBuilt(file, copy))
              .toList()) {
        Folders.delete(built);
      }
    }
  }

  private static String jvmSettings(BuiltVersion version, VersionBuild build) {
    return Stream.of("argLine", "environmentVariables")
        .map(name -> String.valueOf(version.configuration().getChild(name)))
        .collect(Collectors.joining())
        .replace(build.tree().toString(), "");
  }

  /**
   * Redirects paths in the other git revision's configuration to the working tree. A path is
   * redirected only if the revision lacks that file, as happens with data files that git ignores.
   */
  private void useTodaysFiles(Xpp3Dom element, Path tree) {
    if (element.getValue() != null) {
      element.setValue(
          Pattern.compile("%1$s((?:(?!%1$s)[^,#])*)".formatted(Pattern.quote(tree.toString())))
              .matcher(element.getValue())
              .replaceAll(
                  path ->
                      Matcher.quoteReplacement(
                          startsWithAFile(path.group(), tree)
                              ? path.group()
                              : git.folder() + path.group(1))));
    }
    Stream.of(element.getChildren()).forEach(child -> useTodaysFiles(child, tree));
  }

  /**
   * Returns whether the text starts with the path of an existing file. A colon, a space or a
   * similar character may end the path or be part of a file name, so every possible end is tried.
   */
  private static boolean startsWithAFile(String text, Path tree) {
    return Pattern.compile("[:;|&\\s\"')]|$")
        .matcher(text)
        .region(tree.toString().length(), text.length())
        .results()
        .anyMatch(end -> Files.exists(Locations.root(text.substring(0, end.start()))));
  }
}
