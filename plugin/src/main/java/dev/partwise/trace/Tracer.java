package dev.partwise.trace;

import dev.partwise.files.Folders;
import dev.partwise.model.JobPlan;
import dev.partwise.protocol.TraceEvent;
import dev.partwise.wording.Words;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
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

/**
 * Reads what a traced run has written down, and words the paths of the records that a query picks.
 */
public final class Tracer {
  private final Path folder;
  private final TraceQuery query;
  private final Map<Long, TraceEvent> chunks = new LinkedHashMap<>();
  private long read;
  private long picked;

  private Tracer(Path folder, TraceQuery query) {
    this.folder = folder;
    this.query = query;
  }

  /** Returns the lines to show, and removes the run's lineage. */
  public static List<String> trace(JobPlan plan, TraceQuery query) throws IOException {
    Path folder = plan.folder().resolve(TraceEvent.FOLDER);
    if (Files.notExists(folder.resolve(TraceEvent.CHUNKS))) {
      throw new IOException(
          "Cannot trace " + plan.id() + ": its run was cut short, or the disk is full.");
    }
    List<String> lines = new Tracer(folder, query).trace(plan.id());
    for (Path file : Folders.entries(folder)) {
      // Windows keeps a mapped file until the next run.
      file.toFile().delete();
    }
    return lines;
  }

  private List<String> trace(String id) throws IOException {
    each(TraceEvent.CHUNKS, chunk -> chunks.put(chunk.id(), chunk));
    if (chunks.isEmpty()) {
      throw new IOException("Cannot trace " + id + ": no mapper has read a record.");
    }
    long ids = Lineage.idsIn(folder);
    if (ids > IdSet.MOST_IDS) {
      throw new IOException(
          "Cannot trace "
              + id
              + ": it has more than "
              + Words.number(IdSet.MOST_IDS / 2)
              + " links between records. Use a part of the input.");
    }
    Lineage lineage = new Lineage(folder, ids);
    each(
        TraceEvent.EVENTS,
        event -> {
          if (picks(event)) {
            picked++;
            lineage.start(event.id());
          }
        });
    lineage.follow();
    IdSet keys = new IdSet(folder.resolve("keys"), ids);
    SortedMap<Integer, JobPath> jobs = new TreeMap<>();
    each(
        TraceEvent.EVENTS,
        event -> {
          boolean onPath =
              lineage.has(event.id())
                  || (event.kind() == TraceEvent.Kind.COMBINED && keys.contains(event.shared()));
          if (onPath && event.kind() == TraceEvent.Kind.MAPPED) {
            keys.add(event.shared());
          }
          read += event.kind() == TraceEvent.Kind.READ ? 1 : 0;
          jobs.computeIfAbsent(event.job(), job -> new JobPath(chunks)).add(event, onPath);
        });
    if (picked == 0) {
      return List.of(
          id
              + "  none of "
              + Words.count(read, "input record")
              + (query.match() != null
                  ? ", their keys or their output matches " + query.match()
                  : " is " + query.file() + ":" + query.line()));
    }
    List<String> lines = new ArrayList<>();
    jobs.forEach(
        (job, path) -> lines.addAll(path.lines(jobs.size() == 1 ? id : id + ", job " + (job + 1))));
    return lines;
  }

  private boolean picks(TraceEvent event) {
    Pattern match = query.match();
    if (match != null) {
      boolean byKey =
          event.kind() == TraceEvent.Kind.MAPPED || event.kind() == TraceEvent.Kind.REDUCED;
      return event.kind() != TraceEvent.Kind.COMBINED
          && match.matcher(byKey ? event.key() : event.text()).find();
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

  private void each(String file, Consumer<TraceEvent> action) throws IOException {
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(Files.newInputStream(folder.resolve(file)), 1 << 16))) {
      for (in.mark(1); in.read() >= 0; in.mark(1)) {
        in.reset();
        action.accept(TraceEvent.readFrom(in));
      }
    }
  }
}
