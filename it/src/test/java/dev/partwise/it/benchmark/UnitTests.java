package dev.partwise.it.benchmark;

import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.List;

/**
 * Times Partwise's JUnit tests of a mapper and of a whole job against the usual ways to write such
 * tests.
 */
final class UnitTests {
  private UnitTests() {}

  static void compare() throws IOException, InterruptedException {
    Project project = Project.copyOf("unit-benchmark", "benchmark-unit-tests");
    Side idle = side("mvn test with one empty test, taken off", project, "NoTest");
    Side mappers = side("1,000 tests, MapperTester", project, "MapperTesterTest").less(idle);
    Side mrUnit = side("1,000 tests, MRUnit 1.1.0", project, "MrUnitTest").less(idle);
    Side jobs = side("20 tests, JobTester", project, "JobTesterTest").less(idle);
    Side toolRunner = side("20 tests, ToolRunner", project, "ToolRunnerTest").less(idle);

    jobs.fillCache();
    Race.run("Tests from JUnit", 3, List.of(idle, mappers, mrUnit, jobs, toolRunner));
    Race.atMost("MapperTester / MRUnit", mappers.seconds() / mrUnit.seconds(), 0.5);
    Race.atMost("JobTester / ToolRunner", jobs.seconds() / toolRunner.seconds(), 0.2);
  }

  private static Side side(String name, Project project, String test) {
    return Sides.maven(name, project, "test", "-Dtest=" + test);
  }
}
