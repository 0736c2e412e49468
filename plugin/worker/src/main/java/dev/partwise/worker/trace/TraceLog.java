package dev.partwise.worker.trace;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.TraceEvent;
import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.stream.InputPosition;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Writes the files of one traced run: what happened to each record, which parts of the input files
 * the tasks read, and which record led to which.
 */
public final class TraceLog {
  /**
   * The log of the current run, or null if the run is not traced. It is set before the driver
   * starts. It is not volatile, because every record of every run reads it.
   */
  private static @Nullable TraceLog current;

  private record Read(InputPosition.Chunk chunk, long id, JobConf conf) {}

  private final Path folder;
  private final OutputStream events;
  private final OutputStream chunks;
  private final OutputStream edges;
  private final ByteBuffer edge = ByteBuffer.allocate(2 * Long.BYTES);
  private final List<String> jobs = new ArrayList<>();
  private final Map<String, List<Read>> reads = new HashMap<>();
  private final AtomicLong lastId;
  private final long firstId;
  private final FileIds fileIds = new FileIds(this::newId);

  /**
   * How many more links the trace may hold. A link says that one record led to another. Tests lower
   * the limit with the system property.
   */
  private long linksLeft = Long.getLong("partwise.mostLinks", TraceEvent.MOST_LINKS);

  private @Nullable IOException failure;

  private TraceLog(Path folder) throws IOException {
    Files.createDirectories(folder);
    this.events = open(folder.resolve(TraceEvent.EVENTS));
    this.chunks = open(folder.resolve(TraceEvent.CHUNKS + ".part"));
    this.edges = open(folder.resolve(TraceEvent.EDGES));
    this.folder = folder;
    // Derive the first id from the trace's folder, so that ids stay distinct when the traces
    // of several jobs are read together.
    this.firstId = Ids.of(folder.toString());
    this.lastId = new AtomicLong(firstId);
  }

  /** Opens and returns the log if the request asks for a trace, and otherwise returns null. */
  public static @Nullable TraceLog begin(RunRequest request) throws IOException {
    current =
        request.conditions().recording() == RunConditions.Recording.LINEAGE
            ? new TraceLog(Path.of(request.places().folder(), TraceEvent.FOLDER))
            : null;
    return current;
  }

  public static @Nullable TraceLog current() {
    return current;
  }

  /**
   * Works out the line numbers of the input records that a job has read. This requires the input
   * files, so it is done as soon as the job ends, before the driver or the next job can delete
   * them.
   */
  public static void endJob(String job) throws IOException {
    if (current != null) {
      current.number(job);
    }
  }

  /**
   * Returns a listener that tracks the files that the driver moves or overwrites between its jobs.
   */
  public JdkCalls.Listener listener(BooleanSupplier isInAJob) {
    return (method, arguments) -> {
      if (!isInAJob.getAsBoolean()) {
        fileIds.called(method, arguments);
      }
    };
  }

  /**
   * Closes the trace's files. The file that lists the input that was read is renamed to its final
   * name only if all writes succeeded, so its presence shows that the trace is complete.
   *
   * @param output the job's output folder
   */
  public synchronized void close(Path output) throws IOException {
    current = null;
    events.close();
    edges.close();
    chunks.close();
    if (linksLeft < 0) {
      Folders.delete(folder);
      Files.createFile(Files.createDirectory(folder).resolve(TraceEvent.TOO_LARGE));
    } else if (failure == null) {
      fileIds.store(output, folder);
      Files.move(folder.resolve(TraceEvent.CHUNKS + ".part"), folder.resolve(TraceEvent.CHUNKS));
    }
  }

  long newId() {
    return lastId.incrementAndGet();
  }

  long idOf(int job) {
    return Ids.of(firstId, job);
  }

  FileIds fileIds() {
    return fileIds;
  }

  synchronized int indexOf(String job) {
    if (!jobs.contains(job)) {
      jobs.add(job);
    }
    return jobs.indexOf(job);
  }

  synchronized long reads(String job, InputPosition.Chunk chunk, JobConf conf) {
    Read read = new Read(chunk, newId(), conf);
    reads.computeIfAbsent(job, unused -> new ArrayList<>()).add(read);
    return read.id();
  }

  /**
   * Writes an event. A write error, such as a full disk, invalidates the trace but does not fail
   * the job.
   */
  synchronized void add(TraceEvent event) {
    try {
      (event.kind() == TraceEvent.Kind.CHUNK ? chunks : events).write(event.toBytes());
    } catch (IOException e) {
      failure = e;
    }
  }

  /**
   * Writes a link, which says that one record led to another. If the trace already has the maximum
   * number of links, throws an exception to stop the task, because an incomplete trace is of no
   * use.
   */
  synchronized void link(long from, long to) {
    if (--linksLeft < 0) {
      throw new IllegalStateException(
          "The trace has too many links between records, so hadoop:trace stopped the job");
    }
    try {
      edges.write(edge.putLong(0, from).putLong(Long.BYTES, to).array());
    } catch (IOException e) {
      failure = e;
    }
  }

  private synchronized void number(String job) throws IOException {
    List<Read> all = new ArrayList<>(reads.getOrDefault(job, List.of()));
    all.sort(
        Comparator.comparing((Read read) -> String.valueOf(read.chunk().localFile()))
            .thenComparingLong(read -> read.chunk().start()));
    InputPosition.Chunk previous = null;
    long before = 0;
    for (Read read : all) {
      InputPosition.Chunk chunk = read.chunk();
      boolean follows = previous != null && Objects.equals(previous.localFile(), chunk.localFile());
      long from = follows ? requireNonNull(previous).start() : 0;
      before = follows ? before : 0;
      if (chunk.isText()) {
        before += chunk.linesSince(from, read.conf());
      } else if (follows && (from < chunk.start() || chunk.localFile() == null)) {
        before += requireNonNull(previous).count();
      }
      add(
          new TraceEvent(
              TraceEvent.Kind.CHUNK,
              indexOf(job),
              read.id(),
              0,
              before,
              0,
              0,
              chunk.name(),
              chunk.separator(),
              read.conf().getJobName()));
      Path local = chunk.localFile();
      // If an earlier job wrote this file, link each line that the earlier job wrote to the
      // record that this job read from it. Skip this if the file is read with a custom record
      // delimiter, because its records then do not correspond to lines.
      long file = local == null || chunk.isText() != chunk.countsLines() ? 0 : fileIds.of(local);
      for (long i = 1; file != 0 && i <= chunk.count(); i++) {
        link(Ids.of(file, before + i), Ids.of(read.id(), i));
      }
      previous = chunk;
    }
  }

  private static OutputStream open(Path file) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(file), 1 << 16);
  }
}
