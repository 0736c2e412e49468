package dev.partwise.maven.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.maven.project.ProjectClassPath;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Outcome;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;

/** Finds what packaging has broken in a jar, and the plugin setting that would fix it. */
record JarFaults(ModulePackaging packaging, JobJar jar) {
  private static final String SERVICES = "META-INF/services/";
  private static final int NAMES_SHOWN = 3;

  static boolean holds(Artifact library, String type) throws IOException {
    try (ClassPathFiles files = new ClassPathFiles(List.of(library.getFile().toPath()))) {
      return files.holderOf(ClassPathFiles.fileOf(type)).isPresent();
    }
  }

  /**
   * Returns a packaging mistake that the run's error confirms, such as a missing class or an
   * invalid signature.
   */
  Optional<String> sure(String driver, Outcome packaged) throws IOException {
    Optional<String> signature =
        jar.names().stream()
            .filter(name -> name.matches("(?i)META-INF/[^/]+\\.SF"))
            .sorted()
            .findFirst();
    if (signature.isPresent()
        && packaged.errorText().matches("(?s).*SecurityException.*(signature|digest).*")) {
      return Optional.of(
          jar.name()
              + " contains the signature file "
              + signature.get()
              + " of a library, and that signature is not valid for the combined jar. Exclude META-INF/*.SF, META-INF/*.DSA and META-INF/*.RSA in "
              + (isShaded()
                  ? "a <filter> of the shade plugin, for the artifact *:*."
                  : "the <unpackOptions> of the assembly."));
    }
    Optional<String> missing =
        packaged.end() instanceof DriverEnd.NotFound
            ? Optional.of(driver)
            : PackagingCause.missingClass(packaged);
    return missing.isPresent() && !jar.names().contains(ClassPathFiles.fileOf(missing.get()))
        ? lacks(missing.get())
        : Optional.empty();
  }

  /**
   * Guesses why a job behaves differently when run from its jar. This is the fallback when no error
   * shows the reason. The jar may be outdated. Or it may lack a service entry or a resource that
   * the job found in the class folders.
   */
  Optional<String> likely(UsedCode code, Outcome packaged) throws IOException {
    if (packaging.jars().isStale(jar)) {
      return Optional.of(jar.name() + " is older than the project's classes. Rebuild the jar.");
    }
    Optional<String> service = lostService(code);
    return service.isPresent() ? service : lostResource(code, packaged);
  }

  private Optional<String> lacks(String type) throws IOException {
    PackingPlugins plugins = new PackingPlugins(packaging.module().project());
    String lacks = jar.name() + " lacks " + type;
    Optional<String> moved = jar.relocated(type, packaging.classPath().all());
    if (moved.isPresent() && plugins.shadesWith("relocations")) {
      return Optional.of(
          lacks
              + ", which is looked up by that name but has been relocated to "
              + moved.get()
              + ". Exclude it from the shade plugin's <relocation>.");
    }
    if (Files.exists(packaging.classes().resolve(ClassPathFiles.fileOf(type)))) {
      return Optional.of(
          lacks
              + ", a class of this module. "
              + (packaging.jars().isStale(jar)
                  ? "Rebuild the jar."
                  : "Check the <includes> and <excludes> of the plugin that builds the jar."));
    }
    for (Artifact library : packaging.module().project().getArtifacts()) {
      if (library.getArtifactHandler().isAddedToClasspath() && holds(library, type)) {
        return packaging.versions().conflicts().containsKey(library)
            ? Optional.empty()
            : Optional.of(
                lacks
                    + ", from "
                    + ProjectClassPath.nameOf(library)
                    + ". "
                    + cure(library, plugins));
      }
    }
    return Optional.empty();
  }

  private String cure(Artifact library, PackingPlugins plugins) throws IOException {
    if (library.getScope().equals(Artifact.SCOPE_TEST)) {
      return "That dependency has the scope test, so it is not packaged. Give it the scope runtime.";
    }
    if (!isShaded()) {
      return "Include that dependency in the assembly's <dependencySet>, or in whatever else builds the jar.";
    }
    if (Collections.disjoint(namesIn(library.getFile().toPath(), ".class"), jar.names())) {
      return plugins.shadesWith("artifactSet") || !plugins.shadesWith("minimizeJar")
          ? "Add "
              + library.getGroupId()
              + ":"
              + library.getArtifactId()
              + " to the <includes> of the shade plugin's <artifactSet>, or take it out of its <excludes>."
          : keepInMinimized(library);
    }
    return plugins.shadesWith("minimizeJar")
        ? keepInMinimized(library)
        : "One of the shade plugin's <filters> excludes the class.";
  }

  private static String keepInMinimized(Artifact library) {
    return "The shade plugin's <minimizeJar> drops classes that are only loaded by name. Give "
        + library.getGroupId()
        + ":"
        + library.getArtifactId()
        + " a <filter> that includes **.";
  }

  private Optional<String> lostService(UsedCode code) throws IOException {
    Set<String> kept = new HashSet<>();
    for (Path entry : jar.entries()) {
      providersIn(entry).keySet().stream()
          .filter(type -> jar.names().contains(ClassPathFiles.fileOf(type)))
          .forEach(kept::add);
    }
    for (Path source : sources()) {
      for (Map.Entry<String, String> provider : providersIn(source).entrySet()) {
        String type = provider.getKey();
        if (code.hasLoaded(type)
            && jar.find(type).filter(name -> !kept.contains(name)).isPresent()) {
          return Optional.of(
              "%s does not list %s in %s, because packaging copies only one file of that name, without merging or relocating its entries. Add %s."
                  .formatted(
                      jar.name(),
                      type,
                      provider.getValue(),
                      isShaded()
                          ? "the shade plugin's ServicesResourceTransformer"
                          : "the containerDescriptorHandler metaInf-services to the assembly"));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> lostResource(UsedCode code, Outcome packaged) throws IOException {
    Set<String> lost = new TreeSet<>();
    for (Path source : sources()) {
      lost.addAll(namesIn(source, ""));
    }
    lost.removeIf(
        name ->
            jar.names().contains(name)
                || name.endsWith(".class")
                || !(code.mentions(name) || packaged.errorText().contains(name)));
    return lost.isEmpty()
        ? Optional.empty()
        : Optional.of(
            jar.name()
                + " lacks "
                + lost.stream().limit(NAMES_SHOWN).collect(Collectors.joining(" and "))
                + ", which the job's code refers to. Check the <excludes> and the <filters> of the plugin that builds the jar.");
  }

  /** Returns the class folder and the libraries from which the jar is built. */
  private List<Path> sources() throws IOException {
    List<Path> sources = new ArrayList<>(List.of(packaging.classes()));
    if (packaging.jars().packs(jar)) {
      packaging.libraries().forEach(library -> sources.add(library.getFile().toPath()));
    }
    return sources;
  }

  private boolean isShaded() throws IOException {
    return packaging.jars().isShaded(jar);
  }

  /**
   * Maps each service provider in a jar or folder to the {@code META-INF/services} file that lists
   * it.
   */
  private static Map<String, String> providersIn(Path entry) throws IOException {
    Map<String, String> providers = new TreeMap<>();
    try (ClassPathFiles files = new ClassPathFiles(List.of(entry))) {
      for (String name : files.names()) {
        if (name.startsWith(SERVICES)) {
          new String(files.read(name).orElseThrow(), UTF_8)
              .lines()
              .map(line -> line.replaceFirst("#.*", "").strip())
              .filter(line -> !line.isEmpty())
              .forEach(type -> providers.put(type, name));
        }
      }
    }
    return providers;
  }

  private static List<String> namesIn(Path entry, String ending) throws IOException {
    try (ClassPathFiles files = new ClassPathFiles(List.of(entry))) {
      return files.names().stream()
          .filter(name -> name.endsWith(ending) && !name.endsWith("-info.class"))
          .toList();
    }
  }
}
