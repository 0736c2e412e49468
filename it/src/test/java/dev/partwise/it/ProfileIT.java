package dev.partwise.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.Verdict;
import dev.partwise.goal.profile.ProfileGoal;
import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Jobs;
import dev.partwise.it.harness.Project;
import dev.partwise.protocol.FailureGroup;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * {@code hadoop:profile} finds what was planted in a job or in its input, and nothing in the sound
 * jobs that look most alike.
 */
class ProfileIT {
  private static final String SOURCES = "src/main/java/com/acme/profiled/";

  private static Project project;
  @AutoClose private static CompiledProject compiled;

  /** Random lines in two files, with a record of what was planted among them. */
  private static final class Planted {
    final List<String> tooShort = new ArrayList<>();
    final List<String> noNumber = new ArrayList<>();
    final List<String> comments = new ArrayList<>();
    final long[] received = new long[4];
    final String hotKey;
    final int overflowing;
    long hotValues;
    long lines;

    Planted(String folder, long seed) throws IOException {
      Random random = new Random(seed);
      hotKey = "hot" + random.nextInt(100);
      overflowing = 1 + random.nextInt(5);
      for (String file : List.of("a.log", "b.log")) {
        List<String> text = new ArrayList<>();
        for (int left = 15_000 + random.nextInt(10_000); left > 0; left--) {
          text.add(line(file + ":" + (text.size() + 1), random));
        }
        for (int key = 0; key < overflowing; key++) {
          text.add(hit("huge" + key, Long.MAX_VALUE));
          text.add(hit("huge" + key, 1));
        }
        lines += text.size();
        project.write(folder + "/" + file, String.join("\n", text));
      }
    }

    private String line(String place, Random random) {
      int dice = random.nextInt(10_000);
      if (dice < 1_510) {
        // The common failure is frequent enough for the compiler to drop its stack trace, if it
        // were allowed to.
        String text = dice < 1_500 ? "cut" + dice : dice < 1_503 ? "ann\tx" + dice : "# note";
        (dice < 1_500 ? tooShort : dice < 1_503 ? noNumber : comments).add(place + "  " + text);
        return text;
      }
      return hit(dice < 7_000 ? hotKey : "user" + random.nextInt(500), random.nextInt(100));
    }

    private String hit(String user, long bytes) {
      int hash = 1;
      for (byte each : user.getBytes(UTF_8)) {
        hash = 31 * hash + each;
      }
      received[(hash & Integer.MAX_VALUE) % received.length]++;
      hotValues += user.equals(hotKey) ? 1 : 0;
      return user + "\t" + bytes;
    }
  }

  @BeforeAll
  static void compile() throws IOException {
    project = Project.copyOf("profiled", "profiles");
    project.write(
        "data/skewed/hits.log",
        "-\t1\n".repeat(20_000)
            + IntStream.range(0, 5_000)
                .mapToObj(user -> "user" + user + "\t1\n")
                .collect(Collectors.joining()));
    project.write(
        "data/dirty/hits.log",
        "user\tbytes\nann\t1\ncut\nbob\t2\nann\tmany\nbig\t" + Long.MAX_VALUE + "\nbig\t1\n");
    project.write("data/caught/hits.log", "ann\t1\ncut\nbob\tmany\nbob\t2\n");
    for (String file : List.of("a.log", "b.log")) {
      project.write("data/overflows/" + file, "big\t" + Long.MAX_VALUE + "\nbig\t1\n");
    }
    compiled = new CompiledProject(project);
  }

  private static Verdict profile(Jobs jobs) throws IOException {
    return jobs.verdicts(new ProfileGoal(List.of())).get(0);
  }

  private static String at(String method, String file, String code) throws IOException {
    String source = project.read(SOURCES + file);
    return method
        + "("
        + file
        + ":"
        + source.substring(0, source.indexOf(code) + 1).lines().count()
        + ")";
  }

  private static List<String> examplesOf(FailureGroup group) {
    return group.examples().stream().map(line -> line.place() + "  " + line.text()).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"visits", "old-visits"})
  void plantedLinesAndAHotKeyAreCountedExactly(String job) throws IOException {
    Planted planted = new Planted("data/" + job, Long.getLong("it.seed", 1) * 31 + job.length());

    Verdict verdict =
        profile(
            compiled
                .jobs(job)
                .input("data/" + job)
                .set("mapreduce.input.fileinputformat.split.maxsize", 60_000));

    JobProfile profile = verdict.outcome().observations(JobProfile.class).get(0);
    Map<String, FailureGroup> groups =
        profile.failures().stream().collect(Collectors.toMap(FailureGroup::name, group -> group));
    String tooShort =
        "ArrayIndexOutOfBoundsException at " + at("Hit.parse", "Hit.java", "fields[1]");
    String noNumber = "NumberFormatException at " + at("Hit.parse", "Hit.java", "parseLong");
    String overflow = "ArithmeticException at " + at("Hit.add", "Hit.java", "addExact");
    assertThat(groups).containsOnlyKeys(tooShort, noNumber, overflow);
    assertThat(examplesOf(groups.get(tooShort))).isEqualTo(planted.tooShort.subList(0, 3));
    assertThat(examplesOf(groups.get(noNumber)))
        .isEqualTo(planted.noNumber.stream().limit(3).toList());
    assertThat(profile.received()).isEqualTo(Arrays.stream(planted.received).boxed().toList());
    assertThat(verdict.findings())
        .extracting(Finding::id)
        .containsExactlyInAnyOrder("bad-records", "hot-key");
    assertThat(verdict.failed()).isTrue();
    assertThat(compiled.shown())
        .contains(
            Words.count(planted.tooShort.size() + planted.noNumber.size(), "record")
                + " and "
                + Words.count(planted.overflowing, "key")
                + " would fail the job.",
            Words.count(planted.tooShort.size(), "record") + ": " + tooShort,
            Words.count(planted.noNumber.size(), "record") + ": " + noNumber,
            Words.count(planted.overflowing, "key") + " in the reducer: " + overflow,
            Words.count(planted.lines, "line"),
            "The mapper dropped "
                + Words.count(planted.comments.size(), "line")
                + ", such as "
                + planted.comments.get(0),
            planted.hotKey + "  " + Words.count(planted.hotValues, "value"));
  }

  @Test
  void aPlantedSlowLineIsNamedFirstAndACombinerCuresTheHotKey() throws IOException {
    Build build =
        compiled
            .jobs("visits")
            .input("data/skewed")
            .set("variants", "slow,combines")
            .profile()
            .expectSuccess();

    build
        .job("visits")
        .expectWarning("hot-key", "The key \"-\" has 20,000 of 25,000 values, which is 3.2 times");
    String slow =
        at("Visits$LooksUp.map", "Visits.java", "the slow line") + ", mostly in ArrayList.contains";
    assertThat(build.log()).containsPattern("Slowest lines +\\d+%  " + Pattern.quote(slow));
    assertThat(project.path("target/hadoop/visits/profile.jfr")).isNotEmptyFile();
    assertThat(project.read("target/hadoop-reports/index.html"))
        .contains(
            slow, "<td>reducer 3</td>", "<td>sort and shuffle</td>", "<i style=\"width:100%\">");
  }

  @Test
  void aReducerThatCollectsItsValuesIsToldApartFromOneThatStreamsThem() throws IOException {
    Verdict verdict =
        profile(
            compiled
                .jobs("visits")
                .input("data/skewed")
                .set("variants", "collects,plain,caches,table,combiner-collects,static")
                .set("mapreduce.reduce.java.opts", "-Xmx30m"));

    List<JobProfile.Memory> memory =
        verdict.outcome().observations(JobProfile.class).stream()
            .map(JobProfile::reduceMemory)
            .toList();
    assertThat(memory.get(0).kept()).isBetween(37L, 43L);
    assertThat(memory.get(1).kept()).isLessThan(5);
    assertThat(memory.get(2).kept()).isLessThan(30);
    assertThat(memory.get(3).kept()).isBetween(37L, 43L);
    assertThat(memory.get(0).loadedEarlier()).isZero();
    assertThat(memory.get(5).loadedEarlier()).isBetween(45L, 90L);
    assertThat(compiled.shown())
        .contains("This does not count " + memory.get(5).loadedEarlier() + " MB that the driver");
    assertThat(verdict.failed()).isTrue();
    assertThat(
            verdict.findings().stream()
                .filter(Finding::fails)
                .map(finding -> finding.id() + " " + finding.what().replaceFirst("\\d+", "N")))
        .containsExactly(
            "task-heap A reduce task kept N MB alive at the key -, but YARN would give it a heap of 30 MB. On a cluster it runs out of memory.",
            "task-heap A reduce task kept N MB alive, but YARN would give it a heap of 30 MB. On a cluster it runs out of memory.",
            "task-heap A map task kept N MB alive, including its sort buffer of 100 MB, while its combiner was at the key -, but YARN would give it a heap of 120 MB. On a cluster it runs out of memory.");
  }

  @Test
  void onlyATaskWithItsOwnLoopStopsAtItsFirstFailure() throws IOException {
    Verdict verdict =
        profile(
            compiled
                .jobs("visits")
                .input("data/dirty")
                .set("variants", "own-run,super-run,combines,chain"));

    assertThat(verdict.outcome().observations(JobProfile.class))
        .extracting(JobProfile::stop)
        .containsExactly(JobProfile.Stop.OWN_LOOP, null, null, null);
    assertThat(compiled.shown())
        .contains(
            "[job-failed]",
            "because the job has its own run method",
            "3 records and 1 key would fail the job \"super-run\"",
            "1 key in the combiner: ArithmeticException",
            "The file and line are not known");
  }

  @Test
  void aPipelineIsProfiledToItsEndOnlyIfNoRecordWasSkipped() throws IOException {
    Build clean = compiled.jobs("visits,recount").input("data/tiny").profile().expectSuccess();
    clean.job("recount").expectClean();
    assertThat(clean.log().split("Largest keys", -1)).hasSize(3);

    Build dirty = compiled.jobs("visits,recount").input("data/dirty").profile().expectFailure();
    dirty.job("visits").expectFailure("bad-records");
    assertThat(dirty.job("recount").text()).contains("was not run");
    assertThat(project.path("target/hadoop/visits/output/_SUCCESS")).doesNotExist();
    assertThat(project.path("target/hadoop/visits/output")).isEmptyDirectory();
  }

  /** The write goes through a class of the JDK that Flight Recorder rewrites. */
  @Test
  void aJobThatWritesOutsideItsFoldersIsRefused() throws IOException {
    Build build =
        compiled
            .jobs("visits")
            .input("data/tiny")
            .set("variants", "outside")
            .set("report", project.path("report.txt"))
            .profile();

    build.job("visits").expectFailure("not-profiled", "report.txt");
    assertThat(build.log()).doesNotContain("Largest keys");
  }

  /** The header and a later line fail first, in another way. The case must contain neither. */
  @Test
  void thePrintedCommandMakesACaseOfAFailureThatIsNotTheFirst() throws IOException {
    project.write("data/headed/hits.log", "user\tbytes\nann\t1\nbob\t2x\ncut 3\nbob\t4\n");
    Build profiled = compiled.jobs("visits").input("data/headed").profile();
    compiled.close();

    project.paste(profiled, "hadoop:shrink -Dhadoop.job=visits/array-index").expectSuccess();

    assertThat(
            project.read("src/test/hadoop/visits/cases/array-index-out-of-bounds/input/hits.log"))
        .isEqualTo("cut 3\n");
    project
        .mvn(
            "hadoop:shrink",
            "-Dhadoop.job=visits/none",
            "-Dhadoop.input=data/tiny",
            "-Dhadoop.failure=IOException")
        .expectRefusal("No record of this input makes the job fail with \"IOException\"");
  }

  @Test
  void soundJobsPassAndTheReportSaysOnlyWhatItKnows() throws IOException {
    Verdict catches =
        profile(compiled.jobs("visits").input("data/caught").set("variants", "catches"));
    assertThat(catches.failed()).isFalse();

    profile(
        compiled.jobs("visits").input("data/skewed").set("variants", "flushes,spreads,computes"));
    assertThat(compiled.shown())
        .contains("either dropped or aggregated in memory 24,995 lines")
        .containsOnlyOnce("-  5,000 values, 20% of all, in the largest of several reduce calls")
        .containsPattern("The samples cover only|Slowest lines +\\d+%  Visits\\$Computes.setup");
  }

  @Test
  void aKeyThatFailsInTwoCombinersCountsOnceAndThePomsInputGetsACommand() throws IOException {
    profile(compiled.jobs("overflows").set("variants", "combines"));

    assertThat(compiled.shown())
        .contains("1 key in the combiner", "mvn hadoop:shrink -Dhadoop.job=overflows/arithmetic")
        .containsOnlyOnce("key big");
  }
}
