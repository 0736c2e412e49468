package dev.partwise.packaging;

import dev.partwise.classfile.ClassPathFiles;
import dev.partwise.model.ClassPath;
import dev.partwise.model.JobPlan;
import dev.partwise.model.Outcome;
import dev.partwise.model.Shipment;
import dev.partwise.model.Thrown;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One job in the form in which its module ships it.
 *
 * @param jar null if this build has made none
 */
record PackagedJob(
    ModulePackaging packaging,
    JobPlan plan,
    Outcome plain,
    @Nullable JobJar jar,
    @Override ClassPath classPath)
    implements Shipment {
  @Override
  public String mainClass() {
    boolean own =
        packaging.classPath().project().stream()
            .anyMatch(
                folder -> Files.exists(folder.resolve(ClassPathFiles.fileOf(plan.mainClass()))));
    return jar == null || !own || packaging.isTestClass(plan.mainClass()) || !relocates()
        ? plan.mainClass()
        : jar.find(plan.mainClass()).orElse(plan.mainClass());
  }

  @Override
  public String description() {
    return jar == null ? ONLY_VERSIONS : jar.name() + ", behind Hadoop's libraries";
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
        return Optional.of("the jar relocates classes, and the test classes do not fit it");
      }
    }
    return PackagingCause.missingClass(packaged)
        .filter(type -> relocates() && !jar.find(type).orElse(type).equals(type))
        .filter(
            type ->
                !plan.readsFrom().isEmpty()
                    || (plan.args() + " " + plan.properties()).contains(type))
        .map(type -> "its input or its settings name " + type + ", which the jar has relocated");
  }

  @Override
  public String cause(Outcome packaged) throws IOException {
    return new PackagingCause(packaging, jar, new UsedCode(plain, packaging.classPath()), packaged)
        .find(plan.mainClass());
  }

  private boolean relocates() {
    return new PackingPlugins(packaging.module().project()).shadesWith("relocations");
  }
}
