package dev.partwise.maven.jar;

import dev.partwise.job.ClassPath;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.run.classfile.ClassPathFiles;
import dev.partwise.run.classfile.ClassUses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;

/**
 * Describes the code that one run of a job used: the loaded classes, and the classes and strings
 * that they refer to. Hadoop and its libraries are left out.
 */
final class UsedCode {
  private static final int LONGEST_NAME = 300;
  private static final Pattern JDBC_ADDRESS = Pattern.compile("jdbc:(\\w+):.");
  private static final Pattern CLASS_NAME = Pattern.compile("(\\w+\\.)+[A-Z][\\w$]*");

  private final Set<String> strings = new HashSet<>();
  private final Set<String> ownStrings = new HashSet<>();
  private final Set<String> loaded = new TreeSet<>();
  private final Map<Path, Set<String>> referencesByEntry = new HashMap<>();

  private boolean readsSystemResources;

  UsedCode(Outcome run, ClassPath classPath) throws IOException {
    this(run, classPath, entry -> true);
  }

  /**
   * Describes the references of only some of the loaded classes. That saves time, because a job may
   * load a thousand classes of its libraries.
   *
   * @param parsed selects the class path entries whose classes are read
   */
  UsedCode(Outcome run, ClassPath classPath, Predicate<Path> parsed) throws IOException {
    run.observations(Observation.LoadedClasses.class)
        .forEach(classes -> loaded.addAll(classes.names()));
    try (ClassPathFiles files = new ClassPathFiles(classPath.perJob())) {
      for (String type : loaded) {
        Path entry = files.holderOf(ClassPathFiles.fileOf(type)).orElse(null);
        if (entry == null) {
          continue;
        }
        Set<String> references = referencesByEntry.computeIfAbsent(entry, any -> new TreeSet<>());
        if (parsed.test(entry)) {
          addReferences(
              files.read(ClassPathFiles.fileOf(type)).orElseThrow(),
              references,
              classPath.project().contains(entry));
        }
      }
    }
  }

  boolean hasLoaded(String type) {
    return loaded.contains(type);
  }

  /**
   * Returns whether the loaded code has a string constant with this resource's path or file name.
   */
  boolean mentions(String resource) {
    return strings.contains(resource)
        || strings.contains("/" + resource)
        || strings.contains(resource.substring(resource.lastIndexOf('/') + 1));
  }

  /**
   * Returns the database types, such as {@code mysql}, of the JDBC URLs in the module's own code.
   */
  Stream<String> databases() {
    return ownStrings.stream()
        .map(JDBC_ADDRESS::matcher)
        .filter(Matcher::lookingAt)
        .map(address -> address.group(1));
  }

  /** Returns whether the project's code reads a resource through the system class loader. */
  boolean readsSystemResources() {
    return readsSystemResources;
  }

  boolean hasLoadedFrom(Artifact library) {
    return referencesByEntry.containsKey(library.getFile().toPath());
  }

  /**
   * Returns a class of the library that is referred to from outside the library, if there is one.
   * Only references from loaded classes count.
   *
   * @param from selects the class path entries to search for references
   */
  Optional<String> referenceTo(Artifact library, Predicate<Path> from) throws IOException {
    Path jar = library.getFile().toPath();
    Set<String> references = new TreeSet<>();
    referencesByEntry.forEach(
        (entry, types) ->
            references.addAll(from.test(entry) && !entry.equals(jar) ? types : Set.of()));
    try (ClassPathFiles files = new ClassPathFiles(List.of(jar))) {
      for (String type : references) {
        if (files.holderOf(ClassPathFiles.fileOf(type)).isPresent()) {
          return Optional.of(type);
        }
      }
    }
    return Optional.empty();
  }

  private void addReferences(byte[] classFile, Set<String> references, boolean own) {
    try {
      ClassUses code = ClassUses.of(classFile);
      strings.addAll(code.strings());
      if (own) {
        ownStrings.addAll(code.strings());
        readsSystemResources |=
            code.uses().stream().anyMatch(use -> use.member().startsWith("getSystemResource"));
      }
      code.uses().forEach(use -> references.add(use.owner().replace('/', '.')));
      code.strings().stream()
          .filter(text -> text.length() < LONGEST_NAME)
          .filter(CLASS_NAME.asMatchPredicate())
          .forEach(references::add);
    } catch (IllegalArgumentException e) {
      // The class file is for a newer Java than can be parsed here, so its references are skipped.
    }
  }
}
