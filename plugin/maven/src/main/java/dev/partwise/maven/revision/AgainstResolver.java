package dev.partwise.maven.revision;

import dev.partwise.job.Against;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.JobPlan;
import dev.partwise.maven.project.MavenModule;
import dev.partwise.protocol.files.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.Log;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Resolves the value of {@code hadoop.against} to a folder, a jar or a git revision. */
public record AgainstResolver(
    MavenModule module, MojoExecution execution, Log log, String text, Planning planning)
    implements Against.Resolver {
  /** Plans the jobs that a revision's plugin configuration declares. */
  public interface Planning {
    List<JobPlan> plansWith(Xpp3Dom configuration) throws IOException;
  }

  @Override
  public Against resolve() throws IOException {
    if (text.isBlank() || Locations.isUri(text.replaceFirst("^file:", ""))) {
      throw new ConfigurationException(
          "hadoop.against must be a git revision, or a jar or a folder on this machine, not \""
              + text
              + "\".");
    }
    Path path = module.locate("hadoop.against", text);
    Path revisions = module.layout().runs().resolve(".revisions");
    Git git = new Git(module.layout().base(), revisions);
    if (Files.notExists(path)) {
      if (text.endsWith(".jar")) {
        throw new ConfigurationException("hadoop.against does not exist: " + path);
      }
      String commit = git.commitOf(text);
      String name = commit.startsWith(text) ? text : text + " (" + commit.substring(0, 7) + ")";
      return new TwoVersions(module, execution, log, git.atTheTop(), planning).build(name, commit);
    }
    if (!text.startsWith(".") && git.knows(text)) {
      throw new ConfigurationException(
          "hadoop.against is both a revision and a path: "
              + text
              + ". Write ./"
              + text
              + " for the path, or "
              + text
              + "^0 for the revision.");
    }
    Path runs = module.layout().runs().toFile().getCanonicalFile().toPath();
    if (path.toRealPath().startsWith(runs) || runs.startsWith(path.toRealPath())) {
      throw new ConfigurationException(
          "hadoop.against overlaps "
              + module.layout().show(module.layout().runs())
              + ", whose content this run would replace. Copy the output elsewhere first.");
    }
    return Files.isRegularFile(path) && text.endsWith(".jar")
        ? new Against.Jar(String.valueOf(path.getFileName()), path)
        : new Against.Folder(text, path);
  }
}
