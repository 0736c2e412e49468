package dev.partwise.it.benchmark;

import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Measures how much time running jobs on their samples adds to a build. */
final class SmallJobs {
  private static final int RUNS = 5;

  private SmallJobs() {}

  static void five() throws IOException, InterruptedException {
    Project plain = Projects.plain("five");
    Map<Job, Records> jobs = Projects.addSamples(plain);
    Path emptyCache = plain.path("target/empty-cache");
    Side idle = Sides.maven("mvn verify with no job, taken off the rest", plain, "verify");
    Side exec = Sides.exec("exec:exec", plain, "exec", jobs, "verify").less(idle);
    Side java = Sides.exec("exec:java", plain, "java", jobs, "verify").less(idle);
    Side expert =
        Sides.exec("exec:exec, short polls", plain, "exec", jobs, "verify", Sides.SHORT_POLLS)
            .less(idle);
    Side warm = Sides.verify("hadoop:verify", plain, jobs).less(idle);
    Side cold =
        Sides.verify(
                "hadoop:verify, first run", plain, jobs, "-Dhadoop.cacheDirectory=" + emptyCache)
            .without(emptyCache)
            .less(idle);
    warm.fillCache();
    Race.run("Five plain jobs of 20 lines", RUNS, List.of(idle, warm, cold, exec, java, expert));
    Race.atLeast("exec:exec / hadoop:verify", exec.seconds() / warm.seconds(), 9);
    Race.note("exec:java / hadoop:verify", java.seconds() / warm.seconds());
    Race.note("exec:exec with short polls / hadoop:verify", expert.seconds() / warm.seconds());
    Race.atLeast("exec:exec / first run", exec.seconds() / cold.seconds(), 6);
  }

  static void withA(Library library) throws IOException, InterruptedException {
    Project plain = library.addTo(Projects.plain("library-" + library.ordinal()));
    Map<Job, Records> jobs = Projects.addSamples(plain);

    Side idle = Sides.maven("mvn verify with no job, taken off the rest", plain, "verify");
    Side exec = Sides.exec("exec:exec", plain, "exec", jobs, "verify").less(idle);
    Side verify = Sides.verify("hadoop:verify", plain, jobs).less(idle);
    Side rehearse =
        Sides.verify("hadoop:verify, rehearsing", plain, jobs, "-Dhadoop.rehearse").less(idle);

    verify.fillCache();
    Race.run(
        "Five plain jobs of 20 lines that use " + library,
        RUNS,
        List.of(idle, exec, verify, rehearse));
    Race.atLeast("exec:exec / hadoop:verify", exec.seconds() / verify.seconds(), 4);
    Race.atMost("with a rehearsal / exec:exec", rehearse.seconds() / exec.seconds(), 1);
  }

  static void fifty() throws IOException, InterruptedException {
    Project few = Projects.plain("fifty-5");
    Map<Job, Records> jobs = Projects.addSamples(few);
    Project many = Projects.plain("fifty-50");
    Projects.copy(few.path("src/test/hadoop"), many.path("src/test/hadoop"));
    Projects.multiplyJobs(many, 10);
    Side five = Sides.verify("mvn verify with 5 jobs", few, jobs);
    Side fifty = Sides.verify("mvn verify with 50 jobs", many, jobs);
    jobs.forEach((job, records) -> fifty.writing(Sides.output(many, job.id() + "-10"), records));
    five.fillCache();
    fifty.run();
    Race.run("Fifty plain jobs of 20 lines", RUNS, List.of(five, fifty));
    Race.atMost("ms for each further job", (fifty.seconds() - five.seconds()) * 1000 / 45, 100);
    Race.atMost("memory of the forks, 50 jobs / 5", fifty.childMemory() / five.childMemory(), 1.25);
  }

  static void rehearse() throws IOException, InterruptedException {
    Project project = Projects.generated("rehearse");
    Map<Job, Records> jobs = new EnumMap<>(Job.class);
    for (Job job : Job.ALL) {
      jobs.put(job, Records.in(project.path("src/test/hadoop/" + job.id() + "/expected")));
    }
    Side idle = Sides.maven("mvn test-compile, taken off the rest", project, "test-compile");
    Side exec = Sides.exec("exec:exec", project, "exec", jobs, "test-compile").less(idle);
    Side rehearse = Sides.maven("hadoop:rehearse", project, "hadoop:rehearse").less(idle);
    jobs.forEach((job, records) -> rehearse.writing(Sides.output(project, job.id()), records));
    rehearse.fillCache();
    Race.run("The generated project", RUNS, List.of(idle, exec, rehearse));
    Race.atMost("hadoop:rehearse / exec:exec", rehearse.seconds() / exec.seconds(), 0.5);
  }
}
