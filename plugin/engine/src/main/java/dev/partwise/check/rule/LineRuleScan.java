package dev.partwise.check.rule;

import dev.partwise.check.compare.text.EachFile;
import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.Source;
import dev.partwise.protocol.Finding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Applies all rules that check lines, and reads each file only once. */
final class LineRuleScan {
  /**
   * If a line is longer than this many bytes, the files are not read in parallel, so that a small
   * heap is enough.
   */
  private static final int LONG_LINE = 1 << 20;

  private final List<Tally> tallies = new ArrayList<>();
  private final Map<String, List<Tally>> talliesByFile = new HashMap<>();

  /** A rule, and its violations in the files that have been read so far. */
  private record Tally(LineRule rule, Breaches breaches) {}

  private record Work(String file, Source source, boolean json, List<Tally> tallies) {}

  void add(LineRule rule, List<ScannedFile> files) {
    Tally tally = new Tally(rule, new Breaches());
    tallies.add(tally);
    for (ScannedFile file : files) {
      talliesByFile.computeIfAbsent(file.name(), unused -> new ArrayList<>()).add(tally);
    }
  }

  void check(List<ScannedFile> files, UnreadableFiles unreadable, List<Finding> findings)
      throws IOException {
    List<Work> work = new ArrayList<>();
    for (ScannedFile file : files) {
      List<Tally> applying = talliesByFile.get(file.name());
      if (applying == null || file.text() == null) {
        continue;
      }
      if (file.text().overlong()) {
        unreadable.overlong(file.name());
      } else {
        work.add(new Work(file.name(), Source.shown(file), file.json(), applying));
      }
    }
    Iterator<List<Breaches>> results =
        EachFile.read(work, threadsFor(work), LineRuleScan::read).iterator();
    for (Work each : work) {
      Iterator<Breaches> inFile = results.next().iterator();
      for (Tally tally : each.tallies()) {
        tally.breaches().addAll(inFile.next());
      }
    }
    unreadable.report(findings);
    for (Tally tally : tallies) {
      tally.rule().report(tally.breaches(), findings);
    }
  }

  private int threadsFor(List<Work> work) {
    boolean oneByOne = false;
    long bytes = 0;
    for (Tally tally : tallies) {
      oneByOne |= tally.rule().spansFiles();
    }
    for (Work each : work) {
      oneByOne |= each.source().file().longestLine() > LONG_LINE;
      bytes += each.source().file().bytes();
    }
    return oneByOne ? 1 : EachFile.threadsFor(bytes);
  }

  /** Reads one file, and returns its violations of each rule that applies to it. */
  private static List<Breaches> read(Work work) throws IOException {
    List<Breaches> results = new ArrayList<>();
    List<LineRule.Reading> readings = new ArrayList<>();
    for (Tally tally : work.tallies()) {
      Breaches breaches = new Breaches();
      results.add(breaches);
      readings.add(tally.rule().start(work.file(), breaches));
    }
    try (RawLineReader lines = new RawLineReader(List.of(work.source()))) {
      for (String raw; (raw = lines.next()) != null; ) {
        OutputLine line = new OutputLine(work.file(), lines.number(), raw, work.json());
        for (LineRule.Reading reading : readings) {
          reading.accept(line);
        }
      }
    }
    for (LineRule.Reading reading : readings) {
      reading.end();
    }
    return results;
  }
}
