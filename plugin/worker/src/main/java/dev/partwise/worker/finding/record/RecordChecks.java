package dev.partwise.worker.finding.record;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.CodePlace;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.finding.probe.JobSamples;
import dev.partwise.worker.finding.probe.NotOverridden;
import dev.partwise.worker.finding.probe.Probes;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.hook.stream.RecordListener;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * Holds the sampled records and the record counts of one driver's jobs, and runs the checks on
 * them. Nothing is sampled in a rerun that simulates a cluster condition.
 */
public final class RecordChecks {

  /**
   * A class of the user's that ran Hadoop's default methods instead of its own, with those methods
   * and the job.
   */
  private static final class Inheritor {
    private final Set<NotOverridden.Inherited> methods = ConcurrentHashMap.newKeySet();
    private volatile @Nullable JobSamples job;
  }

  private final boolean isPlain;
  private final Map<String, JobSamples> jobs = new LinkedHashMap<>();
  private final Map<String, FlowCounts> flows = new ConcurrentHashMap<>();
  private final Map<String, RecordSummaryBuilder> tallies = new ConcurrentHashMap<>();
  private final Map<String, AtomicReference<NotUtf8.@Nullable InvalidLine>> replaced =
      new ConcurrentHashMap<>();
  private final Set<TaskSampler> running = ConcurrentHashMap.newKeySet();
  private final Set<Class<?>> deserialized = ConcurrentHashMap.newKeySet();
  private final Map<Class<?>, Inheritor> inheritors = new ConcurrentHashMap<>();
  private final ObservationLog clues = new ObservationLog();
  private final SettingLost settings = new SettingLost();
  private volatile @Nullable String markerReadAt;
  private volatile boolean inputSampled;
  private volatile boolean ended;

  public RecordChecks(RunRequest request) {
    this.isPlain = request.conditions().applied().isEmpty();
  }

  /**
   * Returns the checks of the current run, or null if no driver is running or its records are not
   * sampled.
   */
  public static @Nullable RecordChecks current() {
    RecordChecks run =
        RunContext.hasStarted() ? RunContext.current().get(RecordChecks.class) : null;
    return run != null && run.isPlain && !run.ended ? run : null;
  }

  /** Returns the record listeners for a task that is starting. */
  public List<RecordListener> listenTo(Task task, JobConf conf, InputPosition position) {
    String job = task.getJobID().toString();
    TaskSampler records =
        new TaskSampler(
            this,
            task,
            conf,
            position,
            tallies.computeIfAbsent(job, any -> new RecordSummaryBuilder(conf)));
    running.add(records);
    NotUtf8 text =
        new NotUtf8(
            task, conf, position, replaced.computeIfAbsent(job, any -> new AtomicReference<>()));
    return List.of(records, new ValueChecks(text, new IntOverflow(conf)));
  }

  /** Called whenever any thread opens a file for reading. */
  public void opened(Path file) {
    if (isPlain && !ended && !file.toString().endsWith(".crc")) {
      markerReadAt = file.endsWith("_SUCCESS") ? Stacks.callingUserFrame() : null;
      TaskSampler task = TaskSampler.current();
      if (task != null) {
        task.opened(file);
      }
    }
  }

  public boolean inputSampled() {
    return inputSampled;
  }

  /**
   * Checks whether the running tasks report progress. Call it several times a second while the
   * driver runs.
   */
  public void lookAtTasks() {
    for (TaskSampler task : running) {
      task.heartbeat().look();
    }
  }

  /**
   * Stops sampling records. Partwise reads the job's output afterwards, and those reads must not be
   * counted as the job's.
   */
  public void end() {
    ended = true;
  }

  /**
   * Runs the checks on the sampled records and returns their results. This calls the user's code.
   */
  public List<Observation> examine(
      List<SubmittedJob> submitted, List<String> ids, List<JobConf> confs, boolean failed) {
    List<JobSamples> samples = List.copyOf(jobs.values());
    List<Observation> found =
        new ArrayList<>(
            new Probes(samples, deserialized, Thread.currentThread().getContextClassLoader())
                .run());
    for (Map.Entry<Class<?>, Inheritor> entry : inheritors.entrySet()) {
      JobSamples job = entry.getValue().job;
      for (NotOverridden.Inherited method : entry.getValue().methods) {
        NotOverridden.find(entry.getKey(), method, job == null ? null : job.firstRecord())
            .ifPresent(found::add);
      }
    }
    found.addAll(settings.lost(confs));
    for (int i = 0; i < ids.size(); i++) {
      FlowCounts flow = flows.get(ids.get(i));
      if (flow != null) {
        found.add(flow.describe(i));
        RecordSummaryBuilder tally = requireNonNull(tallies.get(ids.get(i)));
        found.add(tally.describe(i));
        SubmittedJob.Failure failure = i < submitted.size() ? submitted.get(i).failure() : null;
        if (failure != null) {
          found.addAll(new WhoseCode(i, confs.get(i), failure).clues(tally.defaults()));
        }
      }
    }
    if (!submitted.isEmpty() && submitted.get(submitted.size() - 1).wroteNothing()) {
      for (JobSamples job : samples) {
        String first = job.firstRecord();
        if (first != null) {
          found.add(new Observation.FirstRecord(job.conf().getJobName(), first));
        }
      }
    }
    if (failed) {
      found.addAll(clues.all());
      Stream.ofNullable(markerReadAt).map(RecordChecks::readMarker).forEach(found::add);
    }
    return found;
  }

  /**
   * Returns an explanation for a driver or task that failed after it read {@code _SUCCESS} as data.
   *
   * @param frame the stack frame that opened the file
   */
  private static Clue readMarker(String frame) {
    return new Clue.Explanation(
        "_SUCCESS|(EOFException|NullPointerException|No line found|NumberFormatException: (null|Cannot parse null|empty|For input string: \"\")).*\\nat "
            + Pattern.quote(CodePlace.of(frame).type()),
        frame
            + " reads _SUCCESS, an empty marker that Hadoop puts beside the data. List only part-*, with globStatus or a PathFilter.");
  }

  synchronized JobSamples begin(String jobId, JobConf conf) {
    flows.putIfAbsent(jobId, new FlowCounts(conf.getNumReduceTasks()));
    jobs.putIfAbsent(jobId, new JobSamples(conf));
    return requireNonNull(jobs.get(jobId));
  }

  FlowCounts flowOf(String jobId) {
    return requireNonNull(flows.get(jobId));
  }

  Set<TaskSampler> running() {
    return running;
  }

  SettingLost settings() {
    return settings;
  }

  /**
   * Stores a fact that may help to explain a failure. The fact is reported only if the run fails.
   */
  void note(Clue clue) {
    clues.add(clue);
  }

  void sampledInput() {
    inputSampled = true;
    note(new Clue.InputSampled());
  }

  void deserializes(Class<?> type) {
    deserialized.add(type);
  }

  void ran(Class<?> type, NotOverridden.Inherited method, JobSamples job) {
    inheritors.putIfAbsent(type, new Inheritor());
    Inheritor inheritor = requireNonNull(inheritors.get(type));
    inheritor.methods.add(method);
    inheritor.job = job;
  }
}
