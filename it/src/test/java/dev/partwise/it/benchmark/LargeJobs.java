package dev.partwise.it.benchmark;

import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The generated jobs and the plain ones on three million lines. */
final class LargeJobs {
  static final int LINES = 3_000_000;

  private final Project plain = Projects.plain("large-plain");
  private final Project generated = Projects.generated("large-generated");
  private final Path data = Project.empty("benchmark-large-data").folder();

  LargeJobs() throws IOException {}

  void compare() throws IOException, InterruptedException {
    // Compiles both projects, and fills the plugin's cache.
    Sides.maven("compile", plain, "test-compile").run();
    Sides.maven("samples", generated, "hadoop:run").fillCache();
    double logarithms = 0;
    for (Job job : Job.chosen()) {
      logarithms += Math.log(compare(job));
    }
    if (Job.chosen().containsAll(Job.ALL)) {
      Race.title("All five on 3 million lines");
      Race.atLeast(
          "geometric mean of plain by exec:exec / by hadoop:run",
          Math.exp(logarithms / Job.chosen().size()),
          1.7);
    }
  }

  /** Returns how many times faster the plain job runs through the plugin. */
  private double compare(Job job) throws IOException, InterruptedException {
    Records records = Data.write(job, LINES, Data.Variety.USUAL, data);
    Map<Job, Records> jobs = Map.of(job, records);
    // A short path, as exec splits its command line at spaces.
    String inputs = "-Dinputs=" + plain.folder().relativize(data);
    Side idle = Sides.maven("mvn test-compile, taken off plain", plain, "test-compile");
    Side stock =
        Sides.exec("plain, exec:exec", plain, "exec", jobs, "test-compile", inputs).less(idle);
    Side expert =
        Sides.exec(
                "plain, exec:exec, short polls",
                plain,
                "exec",
                jobs,
                "test-compile",
                inputs,
                Sides.SHORT_POLLS)
            .less(idle);
    Side adhoc =
        Sides.adhoc("plain, hadoop:run", plain, job, data)
            .writing(Sides.output(plain, "adhoc"), records)
            .less(idle);
    Side start = Sides.maven("mvn test-compile, taken off generated", generated, "test-compile");
    Side tuned =
        Sides.generated("generated, hadoop:run", generated, job, data)
            .writing(Sides.output(generated, job.id()), records)
            .less(start);
    List<Side> sides = new ArrayList<>(List.of(idle, stock, expert, adhoc, start, tuned));
    job.awk().ifPresent(program -> sides.add(Sides.awk(program, job, data, records)));

    Race.run(job.id() + " on 3 million lines", 3, sides);
    Race.atMost("generated / plain, both by hadoop:run", tuned.seconds() / adhoc.seconds(), 1.3);
    Race.atLeast("plain by exec:exec / plain by hadoop:run", stock.seconds() / adhoc.seconds(), 1);
    Race.atMost(
        "memory of plain by hadoop:run / by exec:exec",
        adhoc.childMemory() / stock.childMemory(),
        2);
    Race.note("plain with short polls / plain by hadoop:run", expert.seconds() / adhoc.seconds());
    return stock.seconds() / adhoc.seconds();
  }
}
