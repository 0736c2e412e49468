package dev.partwise.run;

import dev.partwise.job.JobPlan;
import dev.partwise.protocol.files.Locations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The size of a job's work, which decides how the JVM that runs the job is tuned. */
enum Workload {
  /** A small input, on which a job ends before the optimizing JIT compiler would pay off. */
  SAMPLE,

  /** A large input, or a job that generates its own data and so may run for a long time. */
  BULK,

  /**
   * A run of {@code hadoop:profile}, or another run on a large input in which every exception needs
   * its stack trace. The stack traces are used to tell failures apart.
   */
  PROFILE;

  private static final long LARGEST_SAMPLE_BYTES = 2 << 20;

  static Workload of(JobPlan plan) throws IOException {
    List<Path> inputs = new ArrayList<>();
    if (plan.input() instanceof JobPlan.Input.Sample sample) {
      inputs.add(sample.folder());
    }
    String location = plan.input().location();
    if (location != null) {
      inputs.addAll(Locations.matches(location));
    }
    long bytes = 0;
    for (Path input : inputs) {
      try (Stream<Path> tree = Files.walk(input, FileVisitOption.FOLLOW_LINKS)) {
        for (Iterator<Path> files = tree.iterator();
            files.hasNext() && bytes <= LARGEST_SAMPLE_BYTES; ) {
          bytes += files.next().toFile().length();
        }
      } catch (UncheckedIOException e) {
        // Ignore an unreadable file here. If the job needs it, the job will report the error.
        return BULK;
      }
    }
    return inputs.isEmpty() || bytes > LARGEST_SAMPLE_BYTES ? BULK : SAMPLE;
  }
}
