package dev.partwise.goal.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.check.SampleRun;
import dev.partwise.check.WithSampleRun;
import dev.partwise.check.compare.ExpectedFolder;
import dev.partwise.job.JobPlan;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.files.Folders;
import dev.partwise.report.DetailLines;
import dev.partwise.report.RecordedChanges;
import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecorderTest extends WithSampleRun {
  @Test
  void listsWhatChangedAndLeavesNothingBeside() throws IOException {
    run.both("same", "1\n", "1\n").both("changed", "1\n", "2\n");
    run.expected("old/gone", "").output("new/added", "");

    assertThat(recorded())
        .usingRecursiveComparison()
        .ignoringFields("differences")
        .isEqualTo(
            new RecordedChanges(
                List.of("new/added"), List.of("changed"), List.of("old/gone"), List.of(), null));
    assertThat(run.findings()).isEmpty();
    assertThat(run.expectedFolder().getParent().toFile().list()).containsExactly("expected");
    assertThat(recorded().isEmpty()).isTrue();
  }

  @Test
  void keepsFilesThatMatchAlready() throws IOException {
    run.rules("<order>any</order><tolerance>0.5</tolerance><masks><mask>@.*</mask></masks>");
    run.both("a", "1@x\r\n5\r\n", "5.1\n1@y\n").output("b", "");

    assertThat(recorded().changed()).isEmpty();
    assertThat(stored("a")).isEqualTo("1@x\r\n5\r\n");
  }

  @Test
  void storesEncodedFilesAsTextWithoutHidingAnother() throws IOException {
    run.decoded("a", "1\n").output("a.txt", "2\n").decoded("b", "3\n").output("b.txt/c", "4\n");
    run.decoded("c.gz", "5\n");

    assertThat(recorded().added())
        .containsExactly("a.txt", "a.txt.txt", "b.txt.txt", "b.txt/c", "c.gz.txt");
    assertThat(stored("a.txt.txt")).isEqualTo("1\n");
    assertThat(run.findings()).isEmpty();
  }

  @Test
  void anEmptyOutputStaysVisibleToGit() throws IOException {
    assertThat(recorded().added()).containsExactly(".gitkeep");
    assertThat(run.findings()).isEmpty();
    assertThat(recorded().isEmpty()).isTrue();

    assertThat(run.output("a", "").findings()).containsExactly("output-differs");
    assertThat(recorded().removed()).containsExactly(".gitkeep");
  }

  @Test
  void recordsNothingOfAFailedJobOrAnotherInput() throws IOException {
    run.output("a", "1\n").rules("<totalLines>2</totalLines>");
    assertThat(recorded().skipped()).isEqualTo("the job failed");

    run.rules("<failure>boom</failure>").end = new DriverEnd.Threw(SampleRun.thrown("boom"));
    assertThat(recorded().skipped()).contains("expected to fail");

    run.end = new DriverEnd.Exited(0);
    run.input = new JobPlan.Input.Overridden("data", List.of("expected/"));
    assertThat(recorded().skipped()).contains("sample");
    assertThat(run.expectedFolder()).doesNotExist();
  }

  @Test
  void afterAKillBetweenTheRenamesTheOldFolderStillCountsAndComesBack() throws IOException {
    run.rules("<totalLines>1</totalLines>").both("a", "old\n", "new\n");
    Files.move(run.expectedFolder(), beside("expected.partwise-old"));
    Files.writeString(Files.createDirectory(beside("expected.partwise-tmp")).resolve("a"), "ne");

    assertThat(run.findings()).containsExactly("interrupted-record", "output-differs");
    run.output("a", "old\n");
    assertThat(recorded().isEmpty()).isTrue();
    assertThat(stored("a")).isEqualTo("old\n");
    assertThat(run.expectedFolder().getParent().toFile().list()).containsExactly("expected");
  }

  @Test
  void aFolderThatCannotBeRenamedIsCopiedAside() throws IOException {
    Path folder = run.expected("a", "old\n").expected("gone", "").expectedFolder();
    FolderSwap.Renamer asInAContainer =
        (from, to) -> {
          if (from.equals(folder)) {
            throw new AtomicMoveNotSupportedException(
                from.toString(), to.toString(), "Invalid cross-device link");
          }
          Files.move(from, to);
        };
    new FolderSwap(new ExpectedFolder(folder), asInAContainer)
        .replaceWith(Map.of("a", Files.writeString(root.resolve("new"), "new\n")));

    assertThat(run.output("a", "new\n").findings()).isEmpty();
    assertThat(folder.getParent().toFile().list()).containsExactly("expected");
  }

  @Test
  void afterAKillWhileSuchAFolderIsRemovedItsCopyCounts() throws IOException {
    run.both("a", "old\n", "old\n").both("b", "", "");
    Folders.copy(run.expectedFolder(), beside("expected.partwise-old"));
    Files.createDirectory(beside("expected.partwise-tmp"));
    Files.delete(run.expectedFolder().resolve("a"));

    assertThat(run.findings()).containsExactly("interrupted-record");
    assertThat(recorded().isEmpty()).isTrue();
    assertThat(stored("a")).isEqualTo("old\n");
  }

  @Test
  void anArchiveThatWasPutThereByHandGivesWayToItsLinesOnceTheyChange() throws IOException {
    Path before = Files.writeString(root.resolve("before"), "1\n");
    Path now = Files.writeString(root.resolve("now"), "1\n");
    run.expected("a.gz", "\0")
        .add(
            "a.gz",
            9,
            new OutputFile.Content.Decoded(
                now.toString(),
                List.of(),
                false,
                new OutputFile.Content.Decoded(before.toString(), List.of(), false, null)));
    assertThat(recorded().isEmpty()).isTrue();

    Files.writeString(now, "2\n");
    assertThat(recorded())
        .usingRecursiveComparison()
        .ignoringFields("differences")
        .isEqualTo(
            new RecordedChanges(List.of("a.gz.txt"), List.of(), List.of("a.gz"), List.of(), null));
  }

  @Test
  void aFailureWhileWritingLeavesTheOldFolder() throws IOException {
    run.both("a", "old\n", "new\n").output("../outside", "");

    assertThatThrownBy(this::recorded).hasMessageContaining("outside expected/");
    assertThat(stored("a")).isEqualTo("old\n");
    assertThat(run.expectedFolder().getParent().toFile().list()).containsExactly("expected");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "x", "x/a"})
  void readsThroughALinkButNeverWritesThroughIt(String linked) throws IOException {
    Path link = run.both("x/a", "old\n", "old\n").expectedFolder().resolve(linked);
    Files.createSymbolicLink(link, Files.move(link, root.resolve("elsewhere")));
    assertThat(run.findings()).isEmpty();
    assertThat(recorded().isEmpty()).isTrue();

    run.output("x/a", "new\n");
    assertThatThrownBy(this::recorded).hasMessageContaining(link + " is a symbolic link");
    assertThat(link).isSymbolicLink();
    assertThat(stored("x/a")).isEqualTo("old\n");
  }

  private RecordedChanges recorded() throws IOException {
    return Recorder.record(run.check(RecordGoal.CHECKS));
  }

  private String stored(String name) throws IOException {
    return Files.readString(run.expectedFolder().resolve(name));
  }

  private Path beside(String name) {
    return run.expectedFolder().resolveSibling(name);
  }

  @Test
  void aLaterRecordingSaysHowTheRecordsDiffer() throws IOException {
    run.expected("a", "1\n2\n").output("a", "1\n3\n");

    assertThat(DetailLines.of(Recorder.record(run.check(RecordGoal.CHECKS)).differences()))
        .contains("  - 2  2", "  + 2  3");
  }

  @Test
  void orThatOnlyTheirFilesDo() throws IOException {
    run.expected("a", "1\n2\n").output("a", "1\n").output("b", "2\n");

    assertThat(DetailLines.of(Recorder.record(run.check(RecordGoal.CHECKS)).differences()))
        .containsExactly("the same records, in other files");
  }
}
