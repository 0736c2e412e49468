package dev.partwise.worker.profile;

import dev.partwise.protocol.FailureGroup;
import dev.partwise.protocol.HotLines;
import dev.partwise.protocol.JobProfile;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.hook.stream.RecordListener;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * The profile of one run of a driver. In a run that neither is profiled nor has a {@linkplain
 * FailureGroup#CHOSEN chosen failure}, it does nothing.
 */
public final class Profiler {
  private final @Nullable String chosen;
  private final @Nullable LiveHeap heap;
  private final @Nullable FlightRecording recording;
  private final Map<String, JobFailures> failures = new ConcurrentHashMap<>();
  private final Map<String, JobMeter> meters = new ConcurrentHashMap<>();
  private final Set<Long> taskThreads = ConcurrentHashMap.newKeySet();
  private String obstacle = "";

  /** Starts the recording, if the run is profiled. */
  public Profiler(RunRequest request) {
    boolean profiled = request.conditions().recording() == RunConditions.Recording.PROFILE;
    this.chosen = profiled ? null : request.program().properties().get(FailureGroup.CHOSEN);
    this.heap = profiled ? new LiveHeap() : null;
    this.recording =
        profiled ? record(Path.of(request.places().folder(), HotLines.RECORDING)) : null;
  }

  public static Profiler current() {
    return RunContext.current().get(Profiler.class);
  }

  /** Returns the listeners for a task that starts on the calling thread. */
  public List<RecordListener> listenTo(Task task, JobConf conf, InputPosition position) {
    String job = task.getJobID().toString();
    List<RecordListener> listeners = new ArrayList<>();
    if (heap != null || chosen != null) {
      listeners.add(new RecordSkipper(failuresOf(job), task, conf, position, chosen));
    }
    if (heap != null) {
      taskThreads.add(Thread.currentThread().getId());
      listeners.add(
          new TaskMeter(meters.computeIfAbsent(job, unused -> new JobMeter(conf)), heap, task));
    }
    return listeners;
  }

  /**
   * Stops the recording, and returns all that was measured.
   *
   * @param ids the ids of the driver's jobs, in the order of their submission
   * @param confs the settings of the same jobs
   */
  public List<Observation> finish(List<String> ids, List<JobConf> confs) {
    if (heap == null) {
      return List.of();
    }
    List<Observation> found = new ArrayList<>(List.of(hotLines()));
    for (int job = 0; job < ids.size(); job++) {
      JobMeter meter = meters.get(ids.get(job));
      if (meter != null) {
        JobProfile profile = meter.describe(job, failuresOf(ids.get(job)), !heap.isUnreliable());
        found.add(profile);
        found.addAll(HeapExceeded.in(profile, confs.get(job)));
      }
    }
    return found;
  }

  JobFailures failuresOf(String job) {
    return failures.computeIfAbsent(job, unused -> new JobFailures());
  }

  private @Nullable FlightRecording record(Path file) {
    try {
      return new FlightRecording(file);
    } catch (IOException | IllegalStateException | LinkageError e) {
      // Some JVMs have no Flight Recorder. The rest of the profile does not need it.
      obstacle = e.toString();
      return null;
    }
  }

  private HotLines hotLines() {
    try {
      if (recording != null) {
        return new LineTimes(taskThreads).read(recording.stop());
      }
    } catch (IOException e) {
      obstacle = e.toString();
    }
    return new HotLines(List.of(), Duration.ZERO, obstacle);
  }
}
