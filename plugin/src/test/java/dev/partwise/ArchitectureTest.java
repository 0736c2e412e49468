package dev.partwise;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.AbstractMojo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Data flows one way: POM, plan, worker JVM, outcome, checks, findings, reports. */
class ArchitectureTest {
  private static final String ROOT = "dev.partwise.";
  private static final String[] MAVEN = {
    "org.apache.maven", "org.codehaus.plexus", "org.eclipse.aether", "javax.inject"
  };
  private static final JavaClasses PLUGIN =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.partwise");

  /** A package with those below it, and all that they may use besides the JDK. */
  record Part(String name, List<String> parts, String... libraries) {}

  static List<Part> parts() {
    return Stream.concat(innerParts().stream(), outerParts().stream()).toList();
  }

  private static List<Part> innerParts() {
    return List.of(
        new Part("files", List.of()),
        new Part("wording", List.of()),
        new Part("model", List.of()),
        new Part("protocol", List.of("model")),
        new Part("config", List.of("model")),
        new Part("plan", List.of("model", "config")),
        new Part("adopt", List.of("model"), "org.objectweb.asm", "org.codehaus.stax2"),
        new Part("module", List.of("model"), MAVEN),
        new Part("classpath", List.of("model", "module"), MAVEN),
        new Part("classfile", List.of("model"), "org.objectweb.asm"),
        new Part("packaging", List.of("model", "module", "classpath", "classfile"), MAVEN),
        new Part("libraries", List.of("model", "module", "classpath", "packaging"), MAVEN),
        new Part("weave", List.of(), "org.objectweb.asm"),
        new Part("fork", List.of("model", "protocol", "weave", "classfile"), "org.objectweb.asm"),
        // It runs on the user's class path, which has Hadoop with its logging, and a relocated ASM.
        new Part(
            "worker",
            List.of("model", "protocol", "weave"),
            "org.apache.hadoop",
            "org.apache.avro",
            "org.apache.parquet",
            "org.apache.orc",
            "org.apache.log4j",
            "org.slf4j",
            "org.objectweb.asm"),
        new Part("check", List.of("model", "classfile")),
        new Part("trace", List.of("model", "protocol")),
        new Part("record", List.of("model", "check")),
        new Part("report", List.of("model", "check", "record"), "com.samskivert.mustache"));
  }

  /** The engine, and all that builds on it. */
  private static List<Part> outerParts() {
    return List.of(
        new Part("engine", List.of("model", "protocol", "plan", "fork", "check", "report")),
        new Part("rehearse", List.of("model", "check", "classfile", "engine")),
        new Part("versions", List.of("model", "check", "engine")),
        new Part(
            "shrink",
            List.of("model", "check", "classfile", "engine", "rehearse", "versions"),
            "org.jacoco",
            "org.objectweb.asm"),
        new Part("revision", List.of("model", "module", "fork"), MAVEN),
        new Part(
            "goal",
            List.of(
                "model",
                "check",
                "record",
                "trace",
                "report",
                "engine",
                "rehearse",
                "versions",
                "shrink")),
        new Part("watch", List.of("model", "fork", "check", "report", "engine", "goal")),
        new Part("pom", List.of("model", "config", "plan", "module", "classfile", "check"), MAVEN),
        new Part(
            "execution",
            List.of(
                "model",
                "config",
                "plan",
                "adopt",
                "module",
                "classpath",
                "libraries",
                "packaging",
                "pom",
                "check",
                "report",
                "engine",
                "goal",
                "watch"),
            MAVEN),
        new Part(
            "mojo",
            List.of(
                "model",
                "config",
                "plan",
                "adopt",
                "module",
                "pom",
                "check",
                "trace",
                "engine",
                "rehearse",
                "goal",
                "classpath",
                "revision",
                "shrink",
                "execution"),
            MAVEN));
  }

  @ParameterizedTest
  @MethodSource("parts")
  void aPartUsesOnlyWhatItMay(Part part) {
    List<String> allowed = new ArrayList<>(List.of("org.jspecify", ROOT + part.name()));
    part.parts().forEach(other -> allowed.add(ROOT + other));
    allowed.addAll(List.of(part.libraries()));
    // Any part may use these two, and the test for cycles keeps them apart.
    allowed.addAll(List.of(ROOT + "files", ROOT + "wording"));

    classes()
        .that()
        .resideInAPackage(ROOT + part.name() + "..")
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(withSubpackages(allowed.stream())).or(inTheJdk()))
        .check(PLUGIN);
  }

  @Test
  void thePackageOfTheMojosHoldsOnlyGoals() {
    classes()
        .that()
        .resideInAPackage(ROOT + "mojo")
        .and()
        .doNotHaveSimpleName("package-info")
        .should()
        .beAssignableTo(AbstractMojo.class)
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
  void noPackagesUseEachOtherInACircle() {
    slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(PLUGIN);
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(
            PLUGIN.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  /** They are left out of the weaving by one switch, so nothing else may count on them. */
  @Test
  void nothingElseUsesASpeedHook() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ROOT + "worker.hooks.speed")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(ROOT + "worker.hooks.speed")
        .check(PLUGIN);
  }

  @Test
  void theManualHasARowForEachPackage() throws IOException {
    String manual = Files.readString(Path.of("../docs/architecture.md"));
    Set<String> described =
        Pattern.compile("(?m)^\\| `([a-z.]+)` \\|")
            .matcher(manual.substring(manual.indexOf("## The packages")))
            .results()
            .map(row -> ROOT + row.group(1))
            .collect(Collectors.toSet());
    Set<String> packages =
        PLUGIN.stream()
            .map(JavaClass::getPackageName)
            .filter(name -> !name.endsWith(".help"))
            .collect(Collectors.toSet());

    assertThat(described).isEqualTo(packages);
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
