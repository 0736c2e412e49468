package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Verdict;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Jobs;
import dev.partwise.it.harness.Project;
import dev.partwise.protocol.Finding;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that the report of a crash shows the facts, and gives no advice that those facts do not
 * support.
 */
class CrashesIT {
  private static Project project;
  @AutoClose private static CompiledProject compiled;

  @BeforeAll
  static void compile() throws Exception {
    project = Project.copyOf("mistakes", "crashes");
    project.write("shops/shops.txt", "york\t5\nbath\t1\nyork\t6\n");
    compiled = new CompiledProject(project);
  }

  @Test
  void aCrashShowsItsRecordItsCallItsLineAndWhatWasNotSet() throws IOException {
    assertThat(shown("partitioner"))
        .containsSubsequence(
            "[job-failed] Job \"word count\" failed in map 0, on shops.txt:1  york→5\n",
            "java.lang.NullPointerException",
            "in Crashes$Halves.getPartition(key=york, value=5, 2)\n",
            "  return conf.get(name).equals(\"2\") && amount.get() < 5 ? 0 : 1;\n",
            "in Sales$Amounts.map\n",
            "Your code asked for the property mapred.job.tracker, which is not set.",
            "map.input.length, which is not set. Hadoop's newer name for it is mapreduce.map.input.length.",
            "sound, which is not set, and used its default.",
            "hadoop:shrink")
        .doesNotContain("shop.halves,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "comparator | job-failed | in Crashes$ByNumber.compare( | , on ",
        "comparator | job-failed | which called Integer.parseInt | Likely",
        "grouping | job-failed | in Crashes$ByNumber.compare(bath, york) | , on ",
        "combiner | job-failed | in Crashes$Divides.reduce(key=york, value=6) | , on ",
        "writer | job-failed | in Crashes$Abbreviates$1.write(key=bath, value=1) | during",
        "no-map | job-failed | because com.acme.mistakes.Crashes$Idle does not override it | setMapOutputKeyClass",
        "no-mapper | job-failed | because the job sets no other | setMapOutputKeyClass",
        "setup | job-failed | Sales$Amounts.setup never ran, because com.acme.mistakes.Crashes$SkipsSuper.setup does not call super.setup | Your code asked",
        "initializer | job-failed | LEAST = Integer.parseInt( | JVM ended",
        "memory | job-failed | Crashes$Fills ran out of memory | shrink",
        "missing-file | job-failed | new FileInputStream(\"rates.txt\").close(); | shrink",
        "too-late | driver-failed | which called Job.setCombinerClass | shrink",
        "windows-jar | driver-failed | setJarByClass | args[0]",
        "login | driver-failed | getConnection(\"***\", \"***\", \"***\"); | tiger99"
      })
  void itsFactsAreShownAndItsTwinPasses(String way, String finding, String fact, String absent)
      throws IOException {
    Verdict faulty = run(way, false);

    assertThat(compiled.inFull(faulty)).contains(fact).doesNotContain(absent);
    assertThat(faulty.findings()).extracting(Finding::id).containsExactly(finding);
    assertThat(run(way, true).findings()).isEmpty();
  }

  private static String shown(String way) throws IOException {
    return compiled.inFull(run(way, false));
  }

  private static Verdict run(String way, boolean sound) throws IOException {
    Jobs jobs = compiled.jobs(way.equals("login") ? way : "crashes").input("shops").set("way", way);
    return (sound ? jobs.twins() : jobs).verdict();
  }
}
