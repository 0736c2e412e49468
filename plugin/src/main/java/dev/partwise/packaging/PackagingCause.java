package dev.partwise.packaging;

import static java.util.Objects.requireNonNull;

import dev.partwise.classpath.ProjectClassPath;
import dev.partwise.model.Clue;
import dev.partwise.model.Outcome;
import dev.partwise.model.Thrown;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.jspecify.annotations.Nullable;

/**
 * Says why a packaged run differs from the plain one, from its errors and from what the jar holds.
 *
 * @param code what the plain run has used
 */
record PackagingCause(
    ModulePackaging packaging, @Nullable JobJar jar, UsedCode code, Outcome packaged) {
  private static final Pattern NOT_FOUND =
      Pattern.compile(
          "(?:ClassNotFoundException:(?: Class)?|NoClassDefFoundError:) ([\\w$]+(?:[./][\\w$]+)+)");
  private static final Pattern CLASS_NAME =
      Pattern.compile("\\b[a-z]\\w*(?:[./][a-z]\\w*)+[./][A-Z][\\w$]*");
  private static final Pattern LINKAGE =
      Pattern.compile(
          "(?m)^.*(NoSuch(Method|Field)|IllegalAccess|AbstractMethod|IncompatibleClassChange|Verify|Linkage)Error.*");
  private static final int NAMES_SHOWN = 3;

  static Optional<String> missingClass(Outcome run) {
    return NOT_FOUND
        .matcher(run.errorText())
        .results()
        .map(match -> match.group(1).replace('/', '.'))
        .findFirst();
  }

  String find(String driver) throws IOException {
    Optional<String> cause =
        jar == null ? Optional.empty() : new JarFaults(packaging, jar).sure(driver, packaged);
    if (cause.isEmpty()) {
      cause = brokenLink();
    }
    if (cause.isEmpty() && jar != null) {
      cause = new JarFaults(packaging, jar).likely(code, packaged);
    }
    return cause.isPresent() ? cause.get() : usual();
  }

  private Optional<String> brokenLink() throws IOException {
    List<String> suspects = new ArrayList<>();
    packaged.errors().stream()
        .map(Thrown::missingLink)
        .filter(Objects::nonNull)
        .forEach(link -> suspects.addAll(List.of(link.type(), link.asker())));
    missingClass(packaged).ifPresent(suspects::add);
    LINKAGE
        .matcher(packaged.errorText())
        .results()
        .flatMap(error -> CLASS_NAME.matcher(error.group()).results())
        .forEach(name -> suspects.add(name.group()));
    for (String type : suspects) {
      for (Artifact library : packaging.versions().conflicts().keySet()) {
        if (JarFaults.holds(library, type)) {
          return Optional.of(conflict(List.of(library)));
        }
      }
    }
    return Optional.empty();
  }

  private String usual() throws IOException {
    List<Artifact> used = packaging.conflictsOf(code);
    if (isAhead() && packaged.ranThrough()) {
      return "a static field. With its jar ahead of Hadoop, the job's tasks have other statics than its driver, as on a cluster.";
    }
    return used.isEmpty()
        ? "something that works only among loose classes, such as a resource that is opened as a file, or a class that Hadoop has too."
        : conflict(used);
  }

  private boolean isAhead() {
    return !packaged.observations(Clue.AheadOfHadoop.class).isEmpty();
  }

  private String conflict(List<Artifact> libraries) throws IOException {
    Map<Artifact, Artifact> hadoops = packaging.versions().conflicts();
    String versions =
        libraries.stream()
            .limit(NAMES_SHOWN)
            .map(
                library ->
                    ProjectClassPath.nameOf(library)
                        + ", and Hadoop's "
                        + requireNonNull(hadoops.get(library)).getVersion())
            .collect(Collectors.joining(" comes first; or with "));
    boolean inTask =
        packaged.jobs().stream().anyMatch(job -> job.failure() != null) || packaged.ranThrough();
    String first = inTask && !isAhead() ? "set mapreduce.job.user.classpath.first to true, " : "";
    return "the job is built with "
        + versions
        + " comes first. Relocate it with the shade plugin, "
        + first
        + "or use Hadoop's version."
        + (inTask
            ? ""
            : " The driver needs it, and mapreduce.job.user.classpath.first is only for tasks.");
  }
}
