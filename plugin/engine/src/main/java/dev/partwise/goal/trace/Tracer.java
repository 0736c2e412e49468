package dev.partwise.goal.trace;

import static java.util.Objects.requireNonNull;

import dev.partwise.job.JobPlan;
import dev.partwise.protocol.TraceEvent;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads the files that a traced run wrote, and formats the paths of the records that a query
 * selects.
 */
public final class Tracer {
  private final List<JobPlan> runs;
  private final TraceQuery query;
  private final Map<Long, TraceEvent> chunks = new LinkedHashMap<>();
  private final SharedWords sharedWords = new SharedWords();
  private long read;
  private long picked;

  private Tracer(List<JobPlan> runs, TraceQuery query) {
    this.runs = runs;
    this.query = query;
  }

  /**
   * Returns the lines of the trace.
   *
   * @param runs the traced jobs, each after the jobs that it reads from
   */
  public static List<String> trace(List<JobPlan> runs, TraceQuery query) throws IOException {
    for (JobPlan run : runs) {
      requireRoom(run);
      if (Files.notExists(folderOf(run).resolve(TraceEvent.CHUNKS))) {
        throw new IOException(
            "Cannot trace "
                + run.id()
                + ": the trace was not written completely, because the job's JVM ended early or the disk is full.");
      }
    }
    return new Tracer(runs, query).trace(runs.get(runs.size() - 1).id());
  }

  /**
   * Throws an exception if the job was stopped because its trace exceeded the limit on the number
   * of links between records.
   */
  public static void requireRoom(JobPlan run) throws IOException {
    if (Files.exists(folderOf(run).resolve(TraceEvent.TOO_LARGE))) {
      throw tooLarge(run.id());
    }
  }

  public static void removeLineage(JobPlan run) throws IOException {
    for (Path file : Folders.entries(folderOf(run))) {
      // On Windows this delete fails while the file is still memory-mapped. That is harmless,
      // because the job's next run removes the file.
      file.toFile().delete();
    }
  }

  private List<String> trace(String id) throws IOException {
    long ids = 0;
    for (JobPlan run : runs) {
      each(run, TraceEvent.CHUNKS, chunk -> chunks.put(chunk.id(), chunk));
      ids += Lineage.idsIn(folderOf(run));
    }
    if (chunks.isEmpty()) {
      throw new IOException(
          "Cannot trace "
              + id
              + ": no mapper has read a record. Check that the job has input, and that it starts.");
    }
    if (ids > 2 * TraceEvent.MOST_LINKS) {
      throw tooLarge(id);
    }
    Lineage lineage = new Lineage(runs.stream().map(Tracer::folderOf).toList());
    for (JobPlan run : runs) {
      each(
          run,
          TraceEvent.EVENTS,
          event -> {
            read += event.kind() == TraceEvent.Kind.READ ? 1 : 0;
            if (picks(event)) {
              picked++;
              lineage.start(event.id());
              if (query.match() != null) {
                sharedWords.collect(event, query.match());
              }
            }
          });
    }
    if (picked == 0) {
      return List.of(
          id
              + "  Nothing to trace: "
              + (query.match() != null
                  ? "no input record, key, value or output line matches " + query.match()
                  : "the job did not read " + query.file() + ":" + query.line())
              + ". Searched "
              + Words.count(read, "input record")
              + ".");
    }
    lineage.follow();
    IdSet keys = new IdSet(folderOf(runs.get(0)).resolve("keys"));
    List<String> lines = new ArrayList<>();
    for (JobPlan run : runs) {
      lines.addAll(linesOf(run, lineage, keys));
    }
    return lines;
  }

  private List<String> linesOf(JobPlan run, Lineage lineage, IdSet keys) throws IOException {
    if (!sharedWords.isEmpty()) {
      each(
          run,
          TraceEvent.EVENTS,
          event -> {
            if (lineage.has(event.id())) {
              sharedWords.count(run.id(), event);
            }
          });
    }
    SortedMap<Integer, TracedSteps> jobs = new TreeMap<>();
    each(
        run,
        TraceEvent.EVENTS,
        event -> {
          boolean onPath =
              lineage.has(event.id())
                  || (event.kind() == TraceEvent.Kind.COMBINED && keys.contains(event.shared()));
          if (onPath && event.kind() == TraceEvent.Kind.MAPPED) {
            keys.add(event.shared());
          }
          jobs.computeIfAbsent(event.job(), job -> new TracedSteps(chunks))
              .add(event, onPath, onPath ? sharedWords.score(run.id(), event) : 0);
        });
    Map<Long, Long> callOfKey =
        Lineage.sourcesOf(
            jobs.values().stream().flatMap(TracedSteps::calls).collect(Collectors.toSet()),
            folderOf(run));
    each(
        run,
        TraceEvent.EVENTS,
        event -> requireNonNull(jobs.get(event.job())).weigh(event, callOfKey));
    List<String> lines = new ArrayList<>();
    jobs.forEach(
        (job, path) ->
            lines.addAll(
                path.lines(jobs.size() == 1 ? run.id() : run.id() + ", job " + (job + 1))));
    return lines;
  }

  private static IOException tooLarge(String id) {
    return new IOException(
        "Cannot trace "
            + id
            + ": the trace would have more than "
            + Words.number(TraceEvent.MOST_LINKS)
            + " links between records. Trace a smaller input, which hadoop:shrink can make for you.");
  }

  private static Path folderOf(JobPlan run) {
    return run.folder().resolve(TraceEvent.FOLDER);
  }

  private boolean picks(TraceEvent event) {
    Pattern match = query.match();
    if (match != null) {
      return switch (event.kind()) {
        case MAPPED -> match.matcher(event.key()).find() || match.matcher(event.text()).find();
        case REDUCED -> match.matcher(event.key()).find();
        case COMBINED -> false;
        default -> match.matcher(event.text()).find();
      };
    }
    TraceEvent chunk = event.kind() == TraceEvent.Kind.READ ? chunks.get(event.parent()) : null;
    if (chunk == null) {
      return false;
    }
    // Without hadoop.line, select the job's very first record, which is in the first chunk.
    // A chunk is the part of one file that a task read. The chunks are sorted by file and
    // offset.
    return query.file() == null
        ? picked == 0 && chunk.equals(chunks.values().iterator().next())
        : query.namesFile(chunk.label()) && chunk.number() + event.number() == query.line();
  }

  private static void each(JobPlan run, String file, Consumer<TraceEvent> action)
      throws IOException {
    TraceEvent.readAll(folderOf(run).resolve(file), action);
  }
}
