package dev.partwise.worker.hooks.speed;

import dev.partwise.model.Clue;
import dev.partwise.model.Observation;
import dev.partwise.weave.Around;
import dev.partwise.worker.classloading.JobClasses;
import dev.partwise.worker.classloading.PrivateMembers;
import dev.partwise.worker.code.TaskCode;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.log.JobLog;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.StringUtils;

/**
 * Runs two of a job's tasks at once, where that cannot change a record and the heap holds both. The
 * job's settings stay as they are, so splits, spills and merges are those of one task at a time.
 */
public final class ConcurrentTasks {
  private static final String JOB_THREAD = "mapred.LocalJobRunner$Job";
  private static final int AT_ONCE = 2;

  /** What a task's container has on a cluster, unless the job asks for more. */
  private static final long USUAL_TASK_BYTES = 1L << 30;

  /** What a merged record takes besides its key and value, at most. */
  private static final int RECORD_OVERHEAD_BYTES = 10;

  private static final Pattern WORD = Pattern.compile("[\\w$.]{1,300}");
  private static final Pattern HEAP_OPTION = Pattern.compile("-Xmx(\\d{1,12}[kKmMgG]?)\\b");

  private ConcurrentTasks() {}

  @Around(in = JOB_THREAD, optional = true)
  public static ExecutorService createMapExecutor(MethodHandle stock, Thread job) throws Throwable {
    return widen((ExecutorService) stock.invoke(job), job, "map", (int) field(job, "numMapTasks"));
  }

  @Around(in = JOB_THREAD, optional = true)
  public static ExecutorService createReduceExecutor(MethodHandle stock, Thread job)
      throws Throwable {
    return widen(
        (ExecutorService) stock.invoke(job), job, "reduce", (int) field(job, "numReduceTasks"));
  }

  /** Two commits that met on one file could fail, where one after the other shows what is lost. */
  @Around(in = "mapred.Task", optional = true)
  public static synchronized void commit(
      MethodHandle stock, Task task, Object umbilical, Object reporter, Object committer)
      throws Throwable {
    stock.invoke(task, umbilical, reporter, committer);
  }

  private static ExecutorService widen(ExecutorService pool, Thread job, String kind, int tasks)
      throws IOException {
    JobConf conf = (JobConf) field(job, "job");
    // Whoever has set Hadoop's own property has decided.
    if (tasks > 1 && conf.get("mapreduce.local." + kind + ".tasks.maximum") == null) {
      Optional<String> obstacle =
          Optional.ofNullable(RunContext.current().request().oneAtATime())
              .or(() -> lackOfRoom(job, conf, kind))
              .or(ConcurrentTasks::registeredComparator)
              .or(
                  () ->
                      TaskCode.obstacle(
                          job.getContextClassLoader(),
                          JobClasses::contains,
                          namedClasses(conf, job)));
      JobLog.line(
          "The "
              + kind
              + " tasks run "
              + obstacle.map(why -> "one at a time, because " + why).orElse("two at once")
              + ".");
      if (obstacle.isEmpty()) {
        tellMaven();
        ((ThreadPoolExecutor) pool).setMaximumPoolSize(AT_ONCE);
        ((ThreadPoolExecutor) pool).setCorePoolSize(AT_ONCE);
      }
    }
    return pool;
  }

  /** A JVM that runs out of memory sends no reply, so this is said beforehand. */
  private static synchronized void tellMaven() throws IOException {
    RunContext run = RunContext.current();
    if (run.observations().all().contains(new Observation.WroteOutside())) {
      run.workerFolder().take(Clue.TwoAtOnce.class);
    } else {
      run.workerFolder().put(new Clue.TwoAtOnce());
    }
  }

  private static Optional<String> lackOfRoom(Thread job, JobConf conf, String kind) {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.availableProcessors() < AT_ONCE) {
      return Optional.of("there is one processor");
    }
    long need = bytesForOneTask(conf, kind);
    if (kind.equals("reduce")) {
      // Each reducer would fill most of the heap with what it fetches.
      need = Math.max(need, shuffledBytes(job) * 2);
    }
    return need * AT_ONCE > runtime.maxMemory()
        ? Optional.of("two could need a heap of " + ((need * AT_ONCE) >> 20) + " MB")
        : Optional.empty();
  }

  private static long bytesForOneTask(JobConf conf, String kind) {
    long bytes = Math.max(USUAL_TASK_BYTES, conf.getLong(MRJobConfig.IO_SORT_MB, 0) << 21);
    String container = conf.getTrimmed("mapreduce." + kind + ".memory.mb", "");
    if (container.matches("\\d{1,9}")) {
      bytes = Math.max(bytes, Long.parseLong(container) << 20);
    }
    Matcher heap =
        HEAP_OPTION.matcher(
            conf.get("mapreduce." + kind + ".java.opts")
                + " "
                + conf.get("mapred.child.java.opts"));
    while (heap.find()) {
      bytes = Math.max(bytes, StringUtils.TraditionalBinaryPrefix.string2long(heap.group(1)));
    }
    return bytes;
  }

  private static long shuffledBytes(Thread job) {
    long bytes = 0;
    for (Counters map : (Counters[]) field(job, "mapCounters")) {
      bytes += map.getCounter(TaskCounter.MAP_OUTPUT_BYTES);
      bytes += map.getCounter(TaskCounter.MAP_OUTPUT_RECORDS) * RECORD_OVERHEAD_BYTES;
    }
    return bytes;
  }

  /** All tasks get the one object that was registered, which a driver may have done. */
  private static Optional<String> registeredComparator() {
    Map<?, ?> comparators =
        (Map<?, ?>) PrivateMembers.get(WritableComparator.class, "comparators", null);
    return comparators.values().stream()
        .map(comparator -> comparator.getClass().getName())
        .filter(name -> !name.startsWith("org.apache.hadoop."))
        .findFirst()
        .map(name -> "the comparator " + name + " is registered");
  }

  /** Returns the classes that the job's settings name, apart from Hadoop's defaults. */
  private static Set<String> namedClasses(JobConf conf, Thread job) {
    Set<String> words = new TreeSet<>();
    for (Map.Entry<String, String> setting : conf) {
      String[] sources = conf.getPropertySources(setting.getKey());
      if (sources == null || !sources[0].endsWith("-default.xml")) {
        WORD.matcher(setting.getValue()).results().forEach(word -> words.add(word.group()));
      }
    }
    words.removeIf(
        word -> job.getContextClassLoader().getResource(word.replace('.', '/') + ".class") == null);
    return words;
  }

  private static Object field(Thread job, String name) {
    return PrivateMembers.get(job.getClass(), name, job);
  }
}
