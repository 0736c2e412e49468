package dev.partwise.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.goal.trace.TraceGoal;
import dev.partwise.goal.trace.TraceQuery;
import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.CompiledProject;
import dev.partwise.it.harness.Jobs;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that {@code hadoop:trace} shows the path that records really took through a job. */
class TraceIT {
  private static final List<String> CITIES = List.of("bath", "bury", "york", "yale", "hull");
  private static final Map<String, String> CITY_BY_LINE = new TreeMap<>();

  private static Project project;
  @AutoClose private static CompiledProject compiled;

  @BeforeAll
  static void writeInput() throws Exception {
    project = Project.copyOf("traced", "traces");
    Random random = new Random(Long.getLong("it.seed", 1));
    project.write("random/a.txt", lines("a.txt", random));
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(project.path("random/b.txt.gz")))) {
      out.write(lines("b.txt.gz", random).getBytes(UTF_8));
    }
    compiled = new CompiledProject(project);
  }

  private static String lines(String file, Random random) {
    StringBuilder text = new StringBuilder();
    for (int line = 1; line <= 40; line++) {
      String city = random.nextInt(6) == 0 ? "" : CITIES.get(random.nextInt(CITIES.size()));
      CITY_BY_LINE.put(file + ":" + line, city);
      text.append(city.isEmpty() ? "" : city + "\t" + (1 + random.nextInt(9)))
          .append(random.nextBoolean() ? "\n" : "\r\n");
    }
    return text.toString();
  }

  private static String trace(String job, String match, String line) throws IOException {
    compiled.jobs(job).verdicts(new TraceGoal(TraceQuery.of(match, line)));
    return plainly(compiled.shown());
  }

  private static String plainly(String shown) {
    return shown.replace("\\t", "→").replaceAll(" +", " ");
  }

  /**
   * Only output lines have a two-digit sum, so the patterns match the output and the input lines
   * must be traced backwards.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sum | ^york\\t\\d\\d | york",
        "join | ^bath\\t\\d\\d | bath",
        "chain | ^y\\*\\t | y.*"
      })
  void theLinesBehindAnOutputLineAreThoseOfAPlainCalculation(
      String job, String match, String cities) throws IOException {
    String log = trace(job, match, null);

    assertThat(
            Pattern.compile("(?m)^ ([ab]\\.txt\\S*:\\d+) ")
                .matcher(log)
                .results()
                .map(line -> line.group(1)))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            CITY_BY_LINE.keySet().stream()
                .filter(line -> CITY_BY_LINE.get(line).matches(cities))
                .toList());
  }

  @Test
  void aMatchShowsEachStep() throws IOException {
    assertThat(trace("city-totals", "york", null))
        .containsSubsequence(
            "city-totals 2 of 5 input records",
            "sales.txt:3 york→262",
            "map york 262 to reducer ",
            "sales.txt:5 york→175",
            "combine york [",
            "] wrote york 437",
            "york [437] wrote york→437",
            "part-r-0000",
            " york→437")
        .doesNotContain("bath");
    assertThat(project.output("city-totals").values().toString())
        .contains("york\t437", "bath\t100");
  }

  @Test
  void itSaysWhereARecordStopped() throws IOException {
    assertThat(trace("city-totals", null, null))
        .contains("sales.txt:1 a title\n the mapper wrote nothing for this line");
  }

  @Test
  void oneLineIsFollowedOnTheOldApi() throws IOException {
    assertThat(trace("old-api", null, "sales.txt:3"))
        .contains(
            "1 of 5 input records",
            "combine york [1, 1] wrote york 2",
            "reduce 0 york [2] wrote york→2",
            "part-00000:8 york→2");
  }

  @Test
  void whatCleanupWritesComesFromTheWholeTask() throws IOException {
    assertThat(trace("named", null, "sales.txt:4"))
        .contains("copy/part-m-00000:4 bath→3", "part-m-00000:1 done from the whole task, map 0");
  }

  @Test
  void amongManyValuesTheSmallestAndTheLargestAreShownWithTheirLines() throws IOException {
    assertThat(trace("crowded", null, "sales.txt:2"))
        .contains(
            "smallest -40 from sales.txt:12 york→-40", "largest 900 from sales.txt:14 york→900");
  }

  @Test
  void aMappedValueIsSearchedToo() throws IOException {
    assertThat(trace("crowded", "^900$", null)).contains("1 of 15 input records", "sales.txt:14");
  }

  @Test
  void aFolderThatIsUsedAgainMergesNoLineages() throws IOException {
    assertThat(trace("rounds", null, "words.txt:1"))
        .contains("job 4 1 of 2")
        .doesNotContain("2 of 2");
  }

  @Test
  void aRecordUnderAnotherDelimiterIsNotCalledALine() throws IOException {
    assertThat(trace("paragraphs", "bbaa", null))
        .contains("words.txt record 3")
        .doesNotContain("words.txt:");
  }

  @Test
  void aRecordIsFollowedThroughTheOutputOfAnotherJob() throws IOException {
    assertThat(trace("afterwards", "^york\\t437\\t1$", null))
        .containsSubsequence("city-totals 2 of 5", "sales.txt:3", "afterwards 1 of ", "york→437→1")
        .doesNotContain("bath");
  }

  @Test
  void aPipelineIsTracedOnRealInputAsFarAsItGets() throws IOException {
    Jobs pipeline = compiled.jobs("city-totals,afterwards");

    pipeline.input("crowded").verdicts(new TraceGoal(TraceQuery.of(null, "sales.txt:14")));
    assertThat(plainly(compiled.shown()))
        .containsSubsequence("city-totals 1 of 15", "york→900", "afterwards 1 of ");

    pipeline.input("damaged").verdicts(new TraceGoal(TraceQuery.of("york", null)));
    assertThat(plainly(compiled.shown())).contains("The trace ends at city-totals", "sales.txt:41");
  }

  @Test
  @Tag("slow")
  void aFailureShowsItsRecordAndIsStillTraced() throws IOException {
    Project built = Project.copyOf("traced", "traces-by-maven");
    Build trace =
        built
            .mvn("hadoop:trace", "-Dhadoop.job=mapper-throws", "-Dhadoop.match=york")
            .expectSuccess();

    assertThat(plainly(trace.log()))
        .contains("[job-failed]", "1 of ", "sales.txt:41 <b>york</b>→n/a");
    assertThat(built.read("target/hadoop-reports/index.html"))
        .contains("&lt;b&gt;york")
        .doesNotContain("<b>york");

    assertThat(
            built
                .mvn("hadoop:trace", "-Dhadoop.job=crowded", "-DargLine=-Dpartwise.mostLinks=20")
                .expectFailure()
                .log())
        .contains("links between records")
        .doesNotContain("[job-failed]");
    assertThat(built.path("target/hadoop/crowded/.trace")).isEmptyDirectory();

    Build run = built.mvn("hadoop:run", "-Dhadoop.job=*-throws,many-reducers").expectFailure();

    run.job("mapper-throws").expectFailure("job-failed", "sales.txt:41  <b>york</b>→n/a");
    run.job("reducer-throws").expectFailure("job-failed", "key york, value 175");
    assertThat(built.read("target/hadoop-reports/index.html")).contains("<svg", "reduce 0-3: ");
  }
}
