package dev.partwise.worker.sandbox.standin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The test's paths are relative, because redirecting an absolute path would create folders in the
 * working folder.
 */
class NamedEntriesTest {
  @TempDir private Path root;
  private final WrittenPath stopWords = WrittenPathTest.of("stop.txt");
  private Path entry;
  private StandIns standIns;
  private SampleFiles sample;
  private NamedEntries entries;

  @BeforeEach
  void startRun() throws IOException {
    RunContext run = Contexts.started(root, RunConditions.PLAIN);
    entry = Files.writeString(root.resolve("input/stop.txt"), "the\n");
    standIns = run.get(StandIns.class);
    sample = new SampleFiles(run.request(), standIns.input());
    entries = new NamedEntries(standIns, new GivenPaths(run.request()), sample);
  }

  @Test
  void aPathGetsTheEntryOfTheSampleThatHasItsName() throws IOException {
    entries.lookAt(stopWords);
    entries.lookAt(WrittenPathTest.of("other.txt"));

    assertThat(entries.claims()).containsExactly(new NamedEntries.Claim(stopWords, entry));
    assertThat(standIns.fileOf(stopWords)).isEqualTo(entry);
  }

  @Test
  void aPathThatBecomesAJobsOutputGivesItsEntryUpForGood() throws IOException {
    entries.lookAt(stopWords);

    entries.noteJobOutput(stopWords);
    entries.lookAt(stopWords);

    assertThat(entries.claims()).isEmpty();
    assertThat(standIns.fileOf(stopWords)).isEqualTo(stopWords.key());
  }

  @Test
  void anEntryThatWasReadIsKept() throws IOException {
    entries.lookAt(stopWords);
    entries.noteRead(stopWords);

    entries.noteJobOutput(stopWords);

    assertThat(standIns.fileOf(stopWords)).isEqualTo(entry);
  }

  @Test
  void hadoopsMarkerIsNeverClaimed() throws IOException {
    Files.createFile(root.resolve("input/_SUCCESS"));

    entries.lookAt(WrittenPathTest.of("_SUCCESS"));

    assertThat(entries.claims()).isEmpty();
  }

  @Test
  void theNamesakeIsTheLongestEndingOfAPathThatTheSampleHas() throws IOException {
    Path english =
        Files.createFile(Files.createDirectory(root.resolve("input/en")).resolve("stop.txt"));

    assertThat(sample.namesake(Path.of("/lists/en/stop.txt"))).isEqualTo(english);
    assertThat(sample.namesake(Path.of("/lists/fr/stop.txt"))).isEqualTo(entry);
    assertThat(sample.namesake(Path.of("/lists/en/go.txt"))).isNull();
    assertThat(sample.show(english)).isEqualTo("{input}/en/stop.txt");
  }

  @Test
  void aSampleIsUnusedWhileItHasDataAndNoneOfItWasOpened() throws IOException {
    Path folder = Files.createDirectories(root.resolve("copy/logs"));
    SampleFiles copy =
        new SampleFiles(Contexts.of(root, RunConditions.PLAIN).request(), folder.getParent());
    Files.writeString(folder.resolve("_notes"), "hidden");
    Files.createFile(folder.resolve("empty.txt"));
    assertThat(copy.isUnused()).isFalse();

    Path data = Files.writeString(folder.resolve("a.txt"), "ant");
    copy.noteOpened(entry);
    assertThat(copy.isUnused()).isTrue();

    copy.noteOpened(data);
    assertThat(copy.isUnused()).isFalse();
    assertThat(copy.openedEntries()).containsExactly(folder);
  }
}
