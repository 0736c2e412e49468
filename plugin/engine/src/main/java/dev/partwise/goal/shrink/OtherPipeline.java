package dev.partwise.goal.shrink;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.Verdict;
import dev.partwise.goal.JobEngine;
import dev.partwise.goal.compare.OtherVersion;
import dev.partwise.job.Against;
import dev.partwise.job.ConfigurationException;
import dev.partwise.job.Variant;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a pipeline, or a single job, with the other version of the code that {@code hadoop.against}
 * names. Each later job of the pipeline reads the output that this other version wrote.
 */
record OtherPipeline(JobEngine engine, Against against, OtherVersion.Judge judge) {
  /**
   * The results of one job in the two versions of the code that are being compared.
   *
   * @param there the result in the version that {@code hadoop.against} names
   * @param here the result in this build
   */
  record Pair(OtherVersion other, Verdict there, Verdict here) {}

  /**
   * Runs the same jobs again with the other version of the code. Returns both versions' results for
   * the first job that fails in either version. If no job fails, returns the results for the last
   * job.
   */
  Pair repeat(PipelineRun run) throws IOException {
    Map<String, String> theirOutputs = new LinkedHashMap<>();
    OtherVersion other =
        new OtherVersion(
            engine,
            against,
            variant -> {
              Variant redirected = variant;
              for (Map.Entry<String, String> output : theirOutputs.entrySet()) {
                redirected = redirected.redirecting(output.getKey(), output.getValue());
              }
              return judge.judge(redirected);
            });
    Pair pair = null;
    for (Verdict here : run.verdicts()) {
      Optional<String> sources = other.otherSources(here.plan());
      if (sources.isPresent()) {
        throw new ConfigurationException(sources.get());
      }
      Verdict there = other.run(here);
      Optional<String> obstacle = other.obstacle(there);
      if (obstacle.isPresent()) {
        throw new ConfigurationException(obstacle.get());
      }
      pair = new Pair(other, there, here);
      if (!OtherVersion.hasOutput(there)) {
        break;
      }
      theirOutputs.put(here.plan().output().location(), there.plan().output().location());
    }
    return requireNonNull(pair);
  }
}
