package dev.partwise.maven.jar;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.ClassPath;
import dev.partwise.job.JobPlan;
import dev.partwise.job.PackagedJob;
import dev.partwise.job.Variant;
import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import dev.partwise.run.classfile.ClassPathFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One job, together with the jar that its module builds to run it on a cluster.
 *
 * @param jar the job's jar, or null if this build has not produced one
 */
record ModuleJarJob(
    ModulePackaging packaging,
    JobPlan plan,
    Outcome plain,
    @Nullable JobJar jar,
    @Override ClassPath classPath)
    implements PackagedJob {
  @Override
  public String mainClass() {
    return jar == null || !isOwn() || packaging.isTestClass(plan.mainClass()) || !relocates()
        ? plan.mainClass()
        : jar.find(plan.mainClass()).orElse(plan.mainClass());
  }

  @Override
  public Variant launching(Variant job) throws IOException {
    Optional<String> other = otherMainClass();
    if (other.isEmpty()) {
      return PackagedJob.super.launching(job);
    }
    List<String> args = new ArrayList<>(job.plan().args());
    if (!mainClass().equals(JarManifest.of(requireNonNull(jar)).startClass())) {
      args.add(0, mainClass());
    }
    return job.on(classPath).calling(other.get(), args, job.plan().properties());
  }

  /**
   * Returns the manifest's main class if it would run instead of the driver. Returns empty if the
   * driver is a test class or comes from a library.
   */
  private Optional<String> otherMainClass() throws IOException {
    return jar == null || !isOwn() || packaging.isTestClass(plan.mainClass())
        ? Optional.empty()
        : JarManifest.of(jar).inPlaceOf(mainClass(), jar);
  }

  private boolean isOwn() {
    return packaging.classPath().project().stream()
        .anyMatch(entry -> Files.exists(entry.resolve(ClassPathFiles.fileOf(plan.mainClass()))));
  }

  @Override
  public String description() {
    return jar == null
        ? ONLY_VERSIONS
        : jar.name() + ", after Hadoop's libraries on the class path";
  }

  @Override
  public Optional<String> distortion(Outcome packaged) {
    if (jar == null) {
      return Optional.empty();
    }
    for (Thrown error : packaged.errors()) {
      Thrown.MissingLink link = error.missingLink();
      if (link != null && link.member() == null && packaging.isTestClass(link.asker())) {
        return Optional.of(
            "the test class " + link.asker() + " needs " + link.type() + ", which the jar lacks");
      }
      if (link != null
          && relocates()
          && (packaging.isTestClass(link.asker()) || packaging.isTestClass(link.type()))) {
        return Optional.of(
            "the jar relocates classes, but the test classes still use the original names");
      }
    }
    return PackagingCause.missingClass(packaged)
        .filter(type -> relocates() && !jar.find(type).orElse(type).equals(type))
        .filter(
            type ->
                !plan.readsFrom().isEmpty()
                    || (plan.args() + " " + plan.properties()).contains(type))
        .map(
            type ->
                "the job's input or settings refer to " + type + ", which the jar has relocated");
  }

  @Override
  public Optional<Clue.Cause> cause(Outcome packaged) throws IOException {
    if (jar != null && jar.isSpringBoots()) {
      return PackagingCause.certain(
          jar.name()
              + " is a Spring Boot jar, and tasks cannot load classes from its BOOT-INF folder. Package the job with the shade plugin.");
    }
    Optional<String> other = otherMainClass();
    if (other.isPresent()) {
      return PackagingCause.certain(
          "the manifest of %s names the Main-Class %s. hadoop jar starts that class, and passes it %s as its first argument. Remove Main-Class from the manifest."
              .formatted(requireNonNull(jar).name(), other.get(), mainClass()));
    }
    return new PackagingCause(packaging, jar, new UsedCode(plain, packaging.classPath()), packaged)
        .find(plan.mainClass());
  }

  private boolean relocates() {
    return new PackingPlugins(packaging.module().project()).shadesWith("relocations");
  }
}
