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
 * Reads what a traced run has written down, and words the paths of the records that a query picks.
 */
public final class Tracer {
  private final List<JobPlan> runs;
  private final TraceQuery query;
  private final Map<Long, TraceEvent> chunks = new LinkedHashMap<>();
  private long read;
  private long picked;

  private Tracer(List<JobPlan> runs, TraceQuery query) {
    this.runs = runs;
    this.query = query;
  }

  /** Takes a job after those that it reads from. Returns the lines to show. */
  public static List<String> trace(List<JobPlan> runs, TraceQuery query) throws IOException {
    for (JobPlan run : runs) {
      requireRoom(run);
      if (Files.notExists(folderOf(run).resolve(TraceEvent.CHUNKS))) {
        throw new IOException(
            "Cannot trace " + run.id() + ": its run was cut short, or the disk is full.");
      }
    }
    return new Tracer(runs, query).trace(runs.get(runs.size() - 1).id());
  }

  /** Throws if a run was stopped at the limit. */
  public static void requireRoom(JobPlan run) throws IOException {
    if (Files.exists(folderOf(run).resolve(TraceEvent.TOO_LARGE))) {
      throw tooLarge(run.id());
    }
  }

  public static void removeLineage(JobPlan run) throws IOException {
    for (Path file : Folders.entries(folderOf(run))) {
      // Windows keeps a mapped file until the next run.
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
      throw new IOException("Cannot trace " + id + ": no mapper has read a record.");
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
            }
          });
    }
    if (picked == 0) {
      return List.of(
          id
              + "  none of "
              + Words.count(read, "input record")
              + (query.match() != null
                  ? ", their keys, their values or their output matches " + query.match()
                  : " is " + query.file() + ":" + query.line()));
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
          jobs.computeIfAbsent(event.job(), job -> new TracedSteps(chunks)).add(event, onPath);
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
            + ": it has more than "
            + Words.number(TraceEvent.MOST_LINKS)
            + " links between records. Use a part of the input, as hadoop:shrink makes.");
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
    // The chunks of a job come in the order of their files, and of their places in those.
    return query.file() == null
        ? picked == 0 && chunk.equals(chunks.values().iterator().next())
        : query.namesFile(chunk.label()) && chunk.number() + event.number() == query.line();
  }

  private static void each(JobPlan run, String file, Consumer<TraceEvent> action)
      throws IOException {
    TraceEvent.readAll(folderOf(run).resolve(file), action);
  }
}
