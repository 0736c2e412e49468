package dev.partwise.it;

import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads what the {@code Probe} driver of the project {@code options} wrote. */
final class Probes {
  private Probes() {}

  static Map<String, String> facts(Project project, String job) throws IOException {
    return project
        .output(job)
        .get("part-m-00000")
        .lines()
        .map(line -> line.split("\t", 2))
        .collect(Collectors.toMap(fact -> fact[0], fact -> fact[1]));
  }
}
