package dev.partwise;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Data flows one way: POM, plan, worker JVM, outcome, checks, findings, reports. */
class ArchitectureTest {
  private static final String ROOT = "dev.partwise.";
  private static final JavaClasses PLUGIN =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.partwise");

  /** A package with those below it, and all that they may use besides the JDK. */
  record Part(String name, List<String> parts, String... libraries) {}

  static List<Part> parts() {
    return List.of(
        new Part("job", List.of()),
        new Part("weave", List.of(), "org.objectweb.asm"),
        new Part("fork", List.of("job", "weave"), "org.objectweb.asm"),
        // It runs on the user's class path, which has Hadoop with its logging, and a relocated ASM.
        new Part(
            "worker",
            List.of("job", "weave"),
            "org.apache.hadoop",
            "org.apache.log4j",
            "org.slf4j",
            "org.objectweb.asm"),
        new Part("check", List.of("job")),
        new Part("record", List.of("job", "check")),
        new Part("rehearse", List.of("job", "check")),
        new Part("report", List.of("job", "check", "record")),
        new Part(
            "mojo",
            List.of("job", "fork", "check", "record", "rehearse", "report"),
            "org.apache.maven",
            "org.codehaus.plexus",
            "org.eclipse.aether",
            "javax.inject"));
  }

  @ParameterizedTest
  @MethodSource("parts")
  void aPartUsesOnlyWhatItMay(Part part) {
    List<String> allowed = new ArrayList<>(List.of("org.jspecify", ROOT + part.name()));
    part.parts().forEach(other -> allowed.add(ROOT + other));
    allowed.addAll(List.of(part.libraries()));

    classes()
        .that()
        .resideInAPackage(ROOT + part.name() + "..")
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(withSubpackages(allowed.stream())).or(inTheJdk()))
        .check(PLUGIN);
  }

  @Test
  void everyClassBelongsToAPart() {
    classes()
        .should()
        .resideInAnyPackage(withSubpackages(parts().stream().map(part -> ROOT + part.name())))
        .check(PLUGIN);
  }

  @Test
  void noTwoPartsUseEachOther() {
    slices().matching(ROOT + "(*)..").should().beFreeOfCycles().check(PLUGIN);
  }

  /** The worker's jar holds no class of {@code weave}. */
  @Test
  void theWorkerTakesOnlyAnnotationsFromTheWeaver() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + "worker..")
        .should()
        .accessClassesThat()
        .resideInAPackage(ROOT + "weave..")
        .check(PLUGIN);
  }

  @Test
  void onlyTheWorkerLoadsClasses() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "worker..")
        .should()
        .dependOnClassesThat()
        .areAssignableTo(URLClassLoader.class)
        .because("the user's code never runs in Maven's JVM")
        .check(PLUGIN);
  }

  private static DescribedPredicate<JavaClass> inTheJdk() {
    Set<String> packages =
        ModuleLayer.boot().modules().stream()
            .flatMap(module -> module.getPackages().stream())
            .collect(Collectors.toSet());
    return DescribedPredicate.describe(
        "are the JDK's", type -> packages.contains(type.getPackageName()));
  }

  private static String[] withSubpackages(Stream<String> packages) {
    return packages.map(name -> name + "..").toArray(String[]::new);
  }
}
