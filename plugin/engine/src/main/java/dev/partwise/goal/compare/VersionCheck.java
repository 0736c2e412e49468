package dev.partwise.goal.compare;

import dev.partwise.check.CounterChanges;
import dev.partwise.check.ShrinkCommand;
import dev.partwise.check.Unchecked;
import dev.partwise.check.Verdict;
import dev.partwise.check.compare.OutputComparison;
import dev.partwise.check.compare.OutputDiffers;
import dev.partwise.check.compare.lines.KeyChanges;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.rule.Printed;
import dev.partwise.goal.JobEngine;
import dev.partwise.job.Against;
import dev.partwise.job.JobPlan;
import dev.partwise.job.Variant;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares a job's output with the output of another version, and adds the result to the job's
 * verdict.
 */
public final class VersionCheck {
  private static final String DIFFERS = "versions-differ";
  private static final int PRINTED_SHOWN = 5;

  private final JobEngine engine;
  private final Against against;
  private final OtherVersion other;
  private final List<String> options;

  /**
   * For each job whose output differs between the two versions, the job in which the difference
   * starts. That is the job itself, or the earliest upstream job whose output differs too.
   */
  private final Map<String, JobPlan> origins = new HashMap<>();

  /**
   * Prepares to compare jobs with another version.
   *
   * @param options the command-line options for the {@code hadoop:shrink} command that a failure
   *     suggests, with {@code hadoop.against} first
   */
  public VersionCheck(JobEngine engine, Against against, List<String> options) {
    this.engine = engine;
    this.against = against;
    this.other = new OtherVersion(engine, against, engine::judge);
    this.options = options;
  }

  public Verdict compare(Verdict here) throws IOException {
    JobPlan plan = here.plan();
    if (plan.expect().failure() != null) {
      return here.with(List.of(), List.of("Not compared: the job is expected to fail."));
    }
    if (!OtherVersion.hasOutput(here)) {
      return here.failed()
          ? here.with(List.of(), List.of("Not compared: the job has left no output to compare."))
          : refuse(here, "The job's output cannot be read, so it was not compared.", List.of());
    }
    if (against instanceof Against.Folder folder) {
      return engine.isSelected(plan) ? compareWith(folder, here) : here;
    }
    Optional<String> outside = here.outcome().outsideChange();
    if (outside.isPresent()) {
      return refuse(
          here,
          "The job "
              + outside.get()
              + ". The other version was not run, because it would repeat that side effect.",
          List.of());
    }
    Optional<String> source = other.failedSourceOf(plan);
    if (source.isPresent()) {
      return refuse(
          here,
          "The job reads the output of "
              + source.get()
              + ", which wrote no output in "
              + against.name()
              + ".",
          List.of());
    }
    Optional<String> sources = other.otherSources(plan);
    if (sources.isPresent()) {
      return refuse(here, sources.get(), List.of());
    }
    Verdict there = other.run(here);
    Optional<String> obstacle = other.obstacle(there);
    if (obstacle.isPresent()) {
      return refuse(here, obstacle.get(), List.of());
    }
    String name = against.name() + " on " + there.outcome().hadoop();
    if (!OtherVersion.hasOutput(there)) {
      List<Detail> faults =
          there.findings().stream().filter(Finding::fails).map(Finding::asDetail).toList();
      return differ(
          here,
          "The job fails in " + name + ", but succeeds in " + nameOf(here) + ".",
          faults,
          options);
    }
    OutputComparison sides = other.compare(there, here);
    List<ScannedFile> beside = sides.differ() ? List.of() : other.besideTheOutput(here);
    if (!beside.isEmpty()) {
      sides = OutputComparison.ofRuns(plan, other.besideTheOutput(there), beside);
    }
    if (sides.differ()) {
      origins.put(plan.id(), originOf(plan));
    }
    return engine.isSelected(plan) ? judge(here, name, sides, Optional.of(there)) : here;
  }

  private JobPlan originOf(JobPlan plan) {
    return plan.readsFrom().stream()
        .map(origins::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(plan);
  }

  private Verdict compareWith(Against.Folder folder, Verdict here) throws IOException {
    JobPlan plan = here.plan();
    Outcome listed =
        engine.run(
            Variant.of(plan).keptIn(plan.folder().resolve("against")).listing(folder.path()));
    if (!listed.ranThrough()) {
      return refuse(here, folder.name() + " could not be read.", List.of());
    }
    StoredOutput stored = StoredOutput.of(listed, folder, here);
    for (OutputFile file : stored.files()) {
      if (file.content() instanceof OutputFile.Content.Unreadable unreadable) {
        return refuse(
            here,
            file.name() + " in " + folder.name() + " cannot be read.",
            List.of(new Detail.Text(unreadable.cause())));
      }
    }
    return judge(here, folder.name(), stored.compareWith(here, folder), Optional.empty());
  }

  private Verdict judge(Verdict here, String name, OutputComparison sides, Optional<Verdict> there)
      throws IOException {
    Optional<Detail> counters =
        there.flatMap(
            run ->
                CounterChanges.of("The job's own counters differ:", run.outcome(), here.outcome()));
    boolean empty =
        sides.pairings().stream()
            .allMatch(pairing -> pairing.actual() == null || pairing.actual().isEmpty());
    String both = nameOf(here) + " (+) differs from that of " + name + " (-).";
    if (sides.differ()) {
      List<Detail> details = new ArrayList<>(sides.details());

      Optional<KeyChanges> changes = sides.keyChanges();
      List<String> keys =
          Detail.keysIn(
                  changes.filter(each -> each.onlyInReference() == 0).isPresent()
                      ? details
                      : onlyHere(details))
              .distinct()
              .toList();
      changes.map(VersionCheck::summary).map(Detail.Text::new).ifPresent(details::add);
      counters.ifPresent(details::add);
      // hadoop:shrink cannot compare with a folder of existing output, because that output
      // only fits the whole input. So make the suggested command match one of the differing
      // keys instead.
      List<String> shrink = new ArrayList<>(options);
      if (there.isEmpty()) {
        shrink.remove(0);
        keys.stream().limit(1).map(OutputDiffers::matchOption).forEach(shrink::add);
      }
      return differ(
          here,
          "The output of " + both,
          details,
          there.isEmpty() && keys.isEmpty() ? null : shrink);
    }
    Optional<Verdict> unlike =
        empty ? withoutRecords(here, both, there, counters) : Optional.empty();
    if (unlike.isPresent()) {
      return unlike.get();
    }
    List<String> notes =
        new ArrayList<>(
            List.of("The output of " + nameOf(here) + " matches that of " + name + "."));
    sides.noteOnForgivenValues().ifPresent(notes::add);
    if (empty && here.plan().expect().printed() == null && !here.outcome().printed().isEmpty()) {
      notes.add("The lines that the driver prints were not compared.");
    }
    if (counters.isPresent() && counters.get() instanceof Detail.Section section) {
      notes.add(
          section.heading()
              + section.details().stream()
                  .map(line -> "  " + ((Detail.Text) line).text())
                  .collect(Collectors.joining()));
    }
    List<Finding> warnings =
        against instanceof Against.Revision revision
                && revision.otherJvmSettings()
                && !here.plan().allowed().contains(Unchecked.NOT_COMPARED)
            ? List.of(
                Finding.warning(
                    Unchecked.NOT_COMPARED,
                    against.name()
                        + " has a different argLine or different environmentVariables. Both versions ran with the current settings, so the effect of that change was not compared.",
                    List.of(),
                    "To see that effect, run that revision with hadoop.output set to a folder, and then pass that folder as hadoop.against."))
            : List.of();
    return here.rehearsed(here.conditions(), warnings, notes, engine.failsOnWarning());
  }

  /**
   * Compares the counters and the printed lines of two versions of a job whose output is empty.
   * Returns a failing verdict if they differ, or if there is nothing to compare.
   */
  private Optional<Verdict> withoutRecords(
      Verdict here, String both, Optional<Verdict> there, Optional<Detail> counters)
      throws IOException {
    if (counters.isPresent()) {
      return Optional.of(
          differ(
              here,
              "The job writes no records, so its counters were compared. The result of " + both,
              List.of(counters.get()),
              options));
    }
    Pattern result = here.plan().expect().printed();
    if (result != null && there.isPresent()) {
      List<String> before = Printed.matching(result, there.get().plan(), Long.MAX_VALUE);
      List<String> now = Printed.matching(result, here.plan(), Long.MAX_VALUE);
      int first = Arrays.mismatch(before.toArray(), now.toArray());
      if (first >= 0) {
        List<String> lines =
            Stream.concat(
                    before.stream().skip(first).limit(PRINTED_SHOWN).map("- "::concat),
                    now.stream().skip(first).limit(PRINTED_SHOWN).map("+ "::concat))
                .toList();
        return Optional.of(
            differ(
                here,
                "The job writes no records, so the lines that its driver prints were compared. The result of "
                    + both,
                Detail.texts(lines),
                null));
      }
    }
    Optional<Finding> elsewhere = Unchecked.recordsElsewhere(here.outcome());
    if (elsewhere.isPresent() && result == null) {
      return Optional.of(refuse(here, elsewhere.get().what(), List.of()));
    }
    if (!here.plan().expect().checksEmptyOutput()
        && (there.isEmpty() || here.outcome().ownCounters().isEmpty())) {
      return Optional.of(
          refuse(
              here,
              "Both outputs are empty, so there is nothing to compare. Use an input for which the job writes records.",
              List.of()));
    }
    return Optional.empty();
  }

  private static String summary(KeyChanges keys) {
    return keys.none()
        ? "The records are the same. Only their files or their order differ."
        : "Keys: %s only in this build, %s only in the other output, %s changed."
            .formatted(
                Words.number(keys.onlyInOutput()),
                Words.number(keys.onlyInReference()),
                Words.number(keys.changed()));
  }

  private static List<Detail> onlyHere(List<Detail> details) {
    return details.stream()
        .flatMap(
            detail ->
                detail instanceof Detail.Section section
                    ? onlyHere(section.details()).stream()
                    : Stream.of(detail))
        .filter(detail -> detail instanceof Detail.Changed line && line.extra())
        .toList();
  }

  /**
   * Returns the job's verdict with a failure added, which says that the two versions of the job
   * have different results.
   *
   * @param shrink the options for the suggested {@code hadoop:shrink} command, or null if shrinking
   *     cannot reproduce the difference
   */
  private Verdict differ(
      Verdict here, String what, List<Detail> details, @Nullable List<String> shrink) {
    Optional<String> command =
        shrink == null
            ? Optional.empty()
            : ShrinkCommand.of(originOf(here.plan()), "differs", shrink);
    Finding finding =
        Finding.failure(
            DIFFERS,
            what,
            details,
            command.isPresent()
                ? "To save a few input lines that show the difference as a new test case:"
                : null);
    return here.with(List.of(finding.withCommand(command.orElse(null))), List.of());
  }

  private static Verdict refuse(Verdict here, String why, List<Detail> details) {
    return here.with(
        List.of(Finding.failure(Unchecked.NOT_COMPARED, why, details, null)), List.of());
  }

  private static String nameOf(Verdict here) {
    return "this build on " + here.outcome().hadoop();
  }
}
