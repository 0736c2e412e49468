package dev.partwise.worker.profile;

import dev.partwise.protocol.HotLines;
import dev.partwise.protocol.WorkerClasses;
import dev.partwise.worker.driver.classloading.JobClasses;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * Reads a {@link FlightRecording}, and charges each sample to the innermost line of the project's
 * code in its stack. A line's time therefore includes the libraries that it calls. Samples in the
 * worker's own hooks are ignored.
 */
final class LineTimes {
  private static final int MOST_LINES = 10;
  private static final long PERIOD = FlightRecording.PERIOD.toNanos();

  /** A sample in native code stands for at most this many periods. */
  private static final int LONGEST_GAP = 4;

  private record Place(String type, String method, int line) {}

  private final Set<Long> taskThreads;
  private final Map<String, Boolean> inProject = new HashMap<>();
  private final Map<Long, Instant> latestSample = new HashMap<>();

  /**
   * For each line, the nanoseconds in each library method that it calls. The empty name stands for
   * the line itself.
   */
  private final Map<Place, Map<String, Long>> times = new HashMap<>();

  private long total;

  LineTimes(Set<Long> taskThreads) {
    this.taskThreads = taskThreads;
  }

  HotLines read(Path file) throws IOException {
    try (RecordingFile events = new RecordingFile(file)) {
      while (events.hasMoreEvents()) {
        add(events.readEvent());
      }
    }
    List<HotLines.Line> lines =
        times.entrySet().stream()
            .sorted(Comparator.comparingLong(line -> -sum(line.getValue())))
            .limit(MOST_LINES)
            .map(line -> describe(line.getKey(), line.getValue()))
            .toList();
    return new HotLines(lines, Duration.ofNanos(total), null);
  }

  private void add(RecordedEvent event) {
    String type = event.getEventType().getName();
    boolean runs = type.equals(FlightRecording.RUNNING);
    boolean waits = FlightRecording.WAITING.contains(type);
    if (!(runs || waits || type.equals(FlightRecording.IN_NATIVE_CODE))
        || event.getStackTrace() == null) {
      return;
    }
    RecordedThread thread = waits ? event.getThread() : event.getThread("sampledThread");
    boolean inTask = thread != null && taskThreads.contains(thread.getJavaThreadId());
    // Other threads count only while they compute: the driver, for example, waits for the whole
    // job.
    if (thread == null || !(inTask || runs)) {
      return;
    }
    long gap = gapBefore(event, thread);
    // Flight Recorder samples only one thread in native code per period, so such a sample stands
    // for all the time since the thread's last one.
    long nanos = waits ? event.getDuration().toNanos() : runs ? PERIOD : gap;
    charge(
        event.getStackTrace().getFrames(),
        nanos,
        waits,
        inTask || "SpillThread".equals(thread.getJavaName()));
  }

  private long gapBefore(RecordedEvent event, RecordedThread thread) {
    Instant latest = latestSample.put(thread.getJavaThreadId(), event.getEndTime());
    long gap = latest == null ? 0 : Duration.between(latest, event.getEndTime()).toNanos();
    return Math.max(PERIOD, Math.min(gap, LONGEST_GAP * PERIOD));
  }

  private void charge(
      List<RecordedFrame> frames, long nanos, boolean waits, boolean worksForATask) {
    String library = "";
    boolean onlyJdkSoFar = true;
    for (RecordedFrame frame : frames) {
      String type = frame.getMethod().getType().getName();
      if (inProject.computeIfAbsent(type, JobClasses::isInProject)) {
        times
            .computeIfAbsent(
                new Place(type, frame.getMethod().getName(), frame.getLineNumber()),
                unused -> new HashMap<>())
            .merge(library, nanos, Long::sum);
        total += nanos;
        return;
      }
      if (!worksForATask && type.startsWith("org.apache.hadoop.")) {
        // The driver spends this time on starting Hadoop and submitting jobs, which is the same for
        // any input.
        return;
      }
      boolean isHook = WorkerClasses.contains(type);
      // The speed hooks do Hadoop's own work. A task that waits inside Hadoop waits for a spill or
      // a fetch, which is sampled on another thread.
      if (onlyJdkSoFar
          && ((isHook && !WorkerClasses.savesTime(type))
              || (waits && type.startsWith("org.apache.hadoop.mapred")))) {
        return;
      }
      onlyJdkSoFar &=
          type.startsWith("java.") || type.startsWith("jdk.") || type.startsWith("sun.");
      if (!isHook && !frame.getMethod().isHidden()) {
        library = simpleName(type) + "." + frame.getMethod().getName();
      }
    }
    total += worksForATask && !waits ? nanos : 0;
  }

  private static HotLines.Line describe(Place place, Map<String, Long> calls) {
    long nanos = sum(calls);
    String library =
        calls.entrySet().stream()
            .filter(call -> !call.getKey().isEmpty() && call.getValue() * 2 > nanos)
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse(null);
    String text =
        "%s.%s(%s%s)"
            .formatted(
                simpleName(place.type()),
                place.method(),
                sourceOf(place.type()),
                place.line() > 0 ? ":" + place.line() : "");
    return new HotLines.Line(text, Duration.ofNanos(nanos), library);
  }

  /**
   * Reads the name of a class's source file from the class file, since the recording does not have
   * it.
   */
  private static String sourceOf(String type) {
    ClassNode node = new ClassNode();
    try (InputStream in =
        Thread.currentThread()
            .getContextClassLoader()
            .getResourceAsStream(type.replace('.', '/') + ".class")) {
      new ClassReader(in).accept(node, ClassReader.SKIP_CODE);
    } catch (IOException | IllegalArgumentException e) {
      return "Unknown Source";
    }
    return node.sourceFile == null ? "Unknown Source" : node.sourceFile;
  }

  private static String simpleName(String type) {
    return type.substring(type.lastIndexOf('.') + 1);
  }

  private static long sum(Map<String, Long> calls) {
    return calls.values().stream().mapToLong(Long::longValue).sum();
  }
}
