package dev.partwise.maven.jar;

import static java.util.Objects.requireNonNull;

import dev.partwise.maven.project.ProjectClassPath;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import dev.partwise.run.classfile.ClassPathFiles;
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
 * Explains why a job behaves differently when run from its jar, using the run's errors and the
 * jar's content.
 *
 * @param code the classes that the job loaded when it ran from the class folders instead of the jar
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

  static Optional<Clue.Cause> certain(String cause) {
    return Optional.of(new Clue.Cause(Condition.PACKAGED, "", cause));
  }

  Optional<Clue.Cause> find(String driver) throws IOException {
    Optional<String> cause =
        jar == null ? Optional.empty() : new JarFaults(packaging, jar).sure(driver, packaged);
    if (cause.isEmpty()) {
      cause = brokenLink();
    }
    if (cause.isEmpty()) {
      cause = outOfReach();
    }
    if (cause.isPresent()) {
      return certain(cause.get());
    }
    Optional<String> seen =
        jar == null ? Optional.empty() : new JarFaults(packaging, jar).likely(code, packaged);
    // This cause is only a guess, so the report should list it under "Also seen". The report
    // calls a cause likely if an error message contains the cause's subject. To prevent
    // that, pass the whole explanation as the subject.
    return (seen.isPresent() ? seen : differenceInUse())
        .map(text -> new Clue.Cause(Condition.PACKAGED, text, text));
  }

  /** Explains a class that was not found although the jar contains it. */
  private Optional<String> outOfReach() {
    Optional<String> type =
        missingClass(packaged)
            .filter(name -> jar != null && jar.names().contains(ClassPathFiles.fileOf(name)));
    if (type.isEmpty()) {
      return Optional.empty();
    }
    String start = requireNonNull(jar).name() + " has " + type.get() + ", but ";
    if (packaged.jobs().stream().allMatch(job -> job.failure() == null)) {
      return Optional.of(
          start
              + "in the driver's JVM, Hadoop looks the class up in its own class loader, which does not see the jar. Put that library on HADOOP_CLASSPATH, and give it the scope provided.");
    }
    Clue.TaskJar tasks =
        packaged.observations(Clue.TaskJar.class).stream()
            .reduce((first, last) -> last)
            .orElse(null);
    if (tasks != null && tasks.jar() == null) {
      return Optional.of(start + "the job names no jar. Call job.setJarByClass.");
    }
    if (tasks != null && !jar.name().equals(tasks.jar())) {
      return Optional.of(
          start
              + "the job names only "
              + tasks.jar()
              + " as its jar. Unpack the project's own classes into the root of "
              + jar.name()
              + ".");
    }
    return tasks != null && tasks.hasOwnLoader()
        ? Optional.of(
            start
                + "with mapreduce.job.classloader, that package is loaded only from Hadoop's class path. Add the package to mapreduce.job.classloader.system.classes, with a minus before its name.")
        : Optional.empty();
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

  private Optional<String> differenceInUse() throws IOException {
    if (jar != null
        && code.readsSystemResources()
        && packaged.jobs().stream().allMatch(job -> job.failure() == null)) {
      return Optional.of(
          "the driver reads a resource through the system class loader, which does not see the job's jar under hadoop jar. Use MyDriver.class.getResourceAsStream.");
    }
    List<Artifact> used = packaging.conflictsOf(code);

    return used.isEmpty() ? Optional.empty() : Optional.of(conflict(used));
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
        + " comes first on the class path. Relocate the library with the shade plugin, "
        + first
        + "or use Hadoop's version."
        + (inTask
            ? ""
            : " Setting mapreduce.job.user.classpath.first would not help: it applies only to tasks, and the driver needs the library.");
  }
}
