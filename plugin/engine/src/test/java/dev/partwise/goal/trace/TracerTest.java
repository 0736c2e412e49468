package dev.partwise.goal.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.partwise.job.JobPlan;
import dev.partwise.protocol.TraceEvent;
import dev.partwise.worker.hook.stream.ReadHooks;
import dev.partwise.worker.trace.TracedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TracerTest {
  @TempDir private Path root;
  private TracedRun run;

  @BeforeEach
  void startRun() throws IOException {
    run = new TracedRun(root);
  }

  @AfterEach
  void endRun() throws IOException {
    run.end();
  }

  @Test
  void withoutAQueryTheFirstLineIsFollowedToTheOutput() throws IOException {
    countWords(input("ant bee", "bee cat"), "output/part");

    assertThat(trace(null, null))
        .isEqualTo(
            """
        words  1 of 2 input records

          words.txt:1   ant bee
            map         ant  1   to reducer 0
            map         bee  1   to reducer 0

          reduce 0      ant  [1]  wrote  ant 1
          reduce 0      bee  [1, 1]  wrote  bee 2

          part:1        ant 1
          part:2        bee 2
        """);
    assertThat(run.folder().resolve(TraceEvent.FOLDER).resolve(TraceEvent.EVENTS)).doesNotExist();
  }

  @Test
  void aMatchInTheOutputLeadsBackToItsLinesButNotToTheirOtherRecords() throws IOException {
    countWords(input("ant bee", "dog", "bee cat"), "output/part");

    assertThat(trace("bee 2", null))
        .isEqualTo(
            """
        words  2 of 3 input records

          words.txt:1   ant bee
            map         bee  1   to reducer 0
          words.txt:3   bee cat
            map         bee  1   to reducer 0

          reduce 0      bee  [1, 1]  wrote  bee 2

          part:2        bee 2
        """);
  }

  @Test
  void aRecordIsFollowedThroughTheFileBetweenTwoJobs() throws IOException {
    Path between = countWords(input("ant", "bee"), "between/part");
    run.endJob();
    countWords(between, "output/part");

    assertThat(trace(null, "words.txt:2"))
        .containsSubsequence(
            "words, job 1  1 of 2 input records",
            "words.txt:2   bee",
            "words, job 2  1 of 2 input records",
            "part:2  bee 1",
            "reduce 0      1  [1, 1]  wrote  1 2")
        .doesNotContain("ant 1");
  }

  @Test
  void aLineOfALaterSplitIsFoundByItsNumberInTheFile() throws IOException {
    Path file = input("ant", "bee", "cat");
    run.beginMap(0, file, 5);
    run.read("cat");
    run.beginMap(1, file, 0);
    run.read("ant");
    run.read("bee");

    assertThat(trace(null, "words.txt:3"))
        .isEqualTo(
            """
        words  1 of 3 input records

          words.txt:3   cat
            the mapper wrote nothing for this line
        """);
  }

  @Test
  void onlyTheCombinerCallsForTheTracedKeysAreShown() throws Throwable {
    run.beginMap(0, input("ant", "bee", "ant"), 0);
    for (String word : List.of("ant", "bee", "ant")) {
      run.read(word);
      run.emit(word, "1", 0);
    }
    run.combine("ant", List.of("1", "1"), "2");
    run.combine("bee", List.of("1"), "1");

    assertThat(trace(null, null))
        .contains(
            "combine       ant  [1, 1]  wrote  ant  2", "no reducer was called with these keys")
        .doesNotContain("bee");
  }

  @Test
  void aKeyIsFollowedOnlyToTheReducerThatItWasSentTo() throws IOException {
    run.beginMap(0, input("ant", "ant"), 0);
    run.read("ant");
    run.emit("ant", "first", 1);
    run.read("ant");
    run.emit("ant", "second", 0);
    run.beginReduce(0, "ant=second");
    run.group("ant", List.of("second"));
    run.beginReduce(1, "ant=first");
    run.group("ant", List.of("first"));

    assertThat(trace(null, null)).contains("reduce 1      ant  [first]").doesNotContain("second");
  }

  @Test
  void whatCleanupWritesComesFromEveryLineOfItsTask() throws IOException {
    run.beginMap(0, input("ant", "bee"), 0);
    run.open(root.resolve("output/part"));
    run.read("ant");
    run.read("bee");
    ReadHooks.nextKeyValue(false, this);
    run.write("total 2");

    assertThat(trace("total", null))
        .contains("2 of 2 input records", "part:1        total 2   from the whole task, map 0");
  }

  @Test
  void fiftyRecordsOfAStepAreShownAndTheRestCounted() throws IOException {
    // Their links fill several of the blocks in which they are read.
    countWords(input(Collections.nCopies(2_000, "ant").toArray(String[]::new)), "output/part");

    assertThat(trace("ant 2000", null))
        .contains(
            "2,000 of 2,000 input records",
            "words.txt:50 ",
            "and 1,950 more input records",
            "and 1,950 more map output records")
        .doesNotContain("words.txt:51 ");
  }

  @Test
  void inALargeGroupTheRecordsThatShareTextWithTheMatchComeFirst() throws IOException {
    List<String> lines =
        IntStream.range(0, 300)
            .mapToObj(index -> "bot " + (index == 222 ? "86399" : "page" + index))
            .toList();
    run.beginMap(0, input(lines.toArray(String[]::new)), 0);
    for (String line : lines) {
      run.read(line);
      run.emit("bot", line.substring(4), 0);
    }
    run.beginReduce(0, Collections.nCopies(lines.size(), "bot=1").toArray(String[]::new));
    run.open(root.resolve("output/part"));
    run.group("bot", Collections.nCopies(lines.size(), "1"));
    run.write("bot longest 86399");

    assertThat(trace("longest", null).replaceAll(" +", " "))
        .contains(
            "input records\n\n words.txt:223 bot 86399\n map bot 86399 to reducer 0\n words.txt:1 bot page0\n",
            "words.txt:49 ",
            "and 250 more input records (those that share text")
        .doesNotContain("words.txt:50 ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      zebra |             | words  Nothing to trace: no input record, key, value or output line matches zebra. Searched 2 input records.
            | words.txt:3 | words  Nothing to trace: the job did not read words.txt:3. Searched 2 input records.
      """)
  void aQueryThatPicksNothingSaysSo(String match, String line, String message) throws IOException {
    countWords(input("ant", "bee"), "output/part");

    assertThat(trace(match, line)).isEqualTo(message);
  }

  @Test
  void aRunWithoutInputCannotBeTraced() {
    assertThatIOException()
        .isThrownBy(() -> trace(null, null))
        .withMessageStartingWith("Cannot trace words: no mapper has read a record.");
  }

  @Test
  void aLogThatWasNeverClosedIsNotRead() throws IOException {
    countWords(input("ant"), "output/part");
    run.endJob();

    assertThatIOException()
        .isThrownBy(() -> Tracer.trace(List.of(plan()), TraceQuery.of(null, null)))
        .withMessage(
            "Cannot trace words: the trace was not written completely, because the job's JVM ended early or the disk is full.");
  }

  private Path input(String... lines) throws IOException {
    return Files.write(root.resolve("input/words.txt"), List.of(lines));
  }

  private Path countWords(Path input, String output) throws IOException {
    Map<String, List<String>> groups = new TreeMap<>();
    run.beginMap(0, input, 0);
    for (String line : Files.readAllLines(input)) {
      run.read(line);
      for (String word : line.split(" ")) {
        run.emit(word, "1", 0);
        groups.computeIfAbsent(word, key -> new ArrayList<>()).add("1");
      }
    }
    List<String> sorted = new ArrayList<>();
    groups.forEach((word, ones) -> ones.forEach(one -> sorted.add(word + "=" + one)));
    run.beginReduce(0, sorted.toArray(String[]::new));
    Path file = root.resolve(output);
    run.open(file);
    List<String> lines = new ArrayList<>();
    for (Map.Entry<String, List<String>> group : groups.entrySet()) {
      String line = group.getKey() + " " + group.getValue().size();
      run.group(group.getKey(), group.getValue());
      run.write(line);
      lines.add(line);
    }
    Files.createDirectories(file.getParent());
    return Files.write(file, lines);
  }

  private String trace(String match, String line) throws IOException {
    run.end();
    try {
      return String.join("\n", Tracer.trace(List.of(plan()), TraceQuery.of(match, line)));
    } finally {
      Tracer.removeLineage(plan());
    }
  }

  private JobPlan plan() {
    return new JobPlan(
        "words",
        "com.acme.Driver",
        List.of(),
        Map.of(),
        null,
        null,
        null,
        Set.of(),
        null,
        null,
        run.folder(),
        Set.of(),
        Map.of(),
        Set.of(),
        null,
        List.of());
  }
}
