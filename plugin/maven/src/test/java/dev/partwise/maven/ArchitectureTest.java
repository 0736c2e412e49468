package dev.partwise.maven;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.net.URLClassLoader;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that the compiler cannot keep. It keeps those between the modules. */
class ArchitectureTest {
  private static final String ROOT = "dev.partwise.";

  /** The packages of the engine. Each may use only those that follow it. */
  private static final List<String> ENGINE = List.of("goal", "report", "check", "run", "job");

  private static final JavaClasses PLUGIN =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.partwise");

  @ParameterizedTest
  @ValueSource(strings = {"report", "check", "run", "job"})
  void aPackageOfTheEngineUsesNoneAboveIt(String name) {
    String[] above =
        ENGINE.subList(0, ENGINE.indexOf(name)).stream()
            .map(each -> ROOT + each + "..")
            .toArray(String[]::new);

    noClasses()
        .that()
        .resideInAPackage(ROOT + name + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(above)
        .check(PLUGIN);
  }

  @Test
  void noPackagesUseEachOtherInACircle() {
    slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(PLUGIN);
  }

  @Test
  void noTwoClassesShareANameOrDifferOnlyByAPlural() {
    List<String> names =
        PLUGIN.stream()
            .filter(JavaClass::isTopLevelClass)
            .map(JavaClass::getSimpleName)
            .filter(name -> !name.equals("package-info"))
            .toList();

    assertThat(names).doesNotHaveDuplicates().noneMatch(name -> names.contains(name + "s"));
  }

  /** They are left out of the weaving by one switch, so nothing else may count on them. */
  @Test
  void nothingElseUsesASpeedHook() {
    String speed = ROOT + "worker.hook.speed";

    noClasses()
        .that()
        .resideOutsideOfPackage(speed)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(speed)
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

  /**
   * Maven 3.8 adds all of plexus-utils to a plugin, but Maven 3.9 hands over only these classes.
   */
  @Test
  void noOtherPartOfPlexusUtilsIsUsed() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "org\\.codehaus\\.plexus\\.util\\.(?!xml\\.(Xpp3Dom|pull\\.XmlPullParserException)$).*")
        .check(PLUGIN);
  }

  /** NullAway checks only the packages that are marked. */
  @Test
  void everyPackageIsNullMarked() {
    assertThat(PLUGIN.stream().map(JavaClass::getPackage).distinct())
        .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
  }
}
