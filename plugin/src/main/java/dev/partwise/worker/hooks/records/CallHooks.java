package dev.partwise.worker.hooks.records;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.Clue;
import dev.partwise.model.RecordObservation;
import dev.partwise.weave.After;
import dev.partwise.weave.Around;
import dev.partwise.weave.Before;
import dev.partwise.worker.classloading.JobClasses;
import dev.partwise.worker.classloading.MethodCode;
import dev.partwise.worker.code.MemberUse;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.log.Stacks;
import java.lang.invoke.MethodHandle;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/** Notes single calls that are a mistake, or that may explain an exception. */
public final class CallHooks {
  /**
   * For each task, the file systems that it has asked for, and whether a cluster would share them.
   */
  private static final Map<TaskRecords, Map<FileSystem, Boolean>> SHARED = new WeakHashMap<>();

  private static final Pattern ESCAPED_LINK = Pattern.compile("(?:[^#]*/)?([^/#]+)%23([^/#]+)");

  private CallHooks() {}

  /** The local file system takes the place of HDFS here, so the setting for HDFS decides for it. */
  @After(in = "fs.FileSystem")
  public static FileSystem get(FileSystem files, URI uri, Configuration conf) {
    TaskRecords task = TaskRecords.current();
    if (task != null) {
      String scheme = files.getUri().getScheme().replaceFirst("^file$", "hdfs");
      String uncached = conf.getRaw("fs." + scheme + ".impl.disable.cache");
      boolean shared = uncached == null || !Boolean.parseBoolean(uncached.strip());
      synchronized (SHARED) {
        SHARED
            .computeIfAbsent(task, any -> new WeakHashMap<>())
            .merge(files, shared, Boolean::logicalAnd);
      }
    }
    return files;
  }

  @Before(in = "fs.FileSystem")
  public static void close(FileSystem files) {
    TaskRecords task = TaskRecords.current();
    if (task == null || !isShared(files, task)) {
      return;
    }
    StackTraceElement[] stack = new Throwable().getStackTrace();
    StackTraceElement caller =
        Arrays.stream(stack)
            .filter(
                frame ->
                    !frame
                        .getClassName()
                        .matches("(dev.partwise.worker|org.apache.hadoop.(fs|io)|java).*"))
            .findFirst()
            .orElseThrow();
    if (JobClasses.isInProject(caller.getClassName())
        && !asksForTheLocalDisk(caller.getClassName())) {
      RunContext.current()
          .observations()
          .add(
              new RecordObservation.FileSystemClosed(
                  task.name(), requireNonNull(Stacks.userFrame(stack))));
    }
  }

  @After(in = "io.WritableComparator", method = "<init>")
  public static void created(
      WritableComparator comparator, Class<?> keyClass, Configuration conf, boolean createsKeys) {
    TaskRecords task = createsKeys ? null : TaskRecords.current();
    if (task != null && WritableHooks.isUsers(comparator.getClass())) {
      task.run()
          .note(
              new Clue.ComparatorWithoutKeys(
                  comparator.getClass().getName(),
                  task.conf().getMapOutputKeyClass().getSimpleName()));
    }
  }

  @Before(in = {"mapreduce.lib.output.MultipleOutputs", "mapred.lib.MultipleOutputs"})
  public static void checkTokenName(@Nullable String name) {
    for (int i = 0; name != null && i < name.length(); i++) {
      char letter = name.charAt(i);
      RunRecords run =
          letter < 128 && Character.isLetterOrDigit(letter) ? null : RunRecords.current();
      if (run != null) {
        run.note(new Clue.RefusedName(name));
      }
    }
  }

  @Before(in = "mapred.FileOutputFormat")
  public static void setOutputPath(JobConf conf, Object path) {
    RunRecords run = RunRecords.current();
    String frame = run == null ? null : Stacks.callingUserFrame();
    if (run != null && frame != null) {
      run.note(new Clue.OldOutputPath(frame));
    }
  }

  @Before(in = "mapreduce.lib.partition.InputSampler")
  public static void writePartitionFile(Job job, Object sampler) {
    RunRecords run = RunRecords.current();
    if (run != null) {
      run.sampledInput();
      Configuration conf = job.getConfiguration();
      String oldFormat = conf.getRaw("mapred.input.format.class");
      if (oldFormat != null
          && !oldFormat.equals("org.apache.hadoop.mapred.TextInputFormat")
          && conf.getRaw(MRJobConfig.INPUT_FORMAT_CLASS_ATTR) == null) {
        run.note(new Clue.SamplerIgnoredFormat(oldFormat));
      }
    }
  }

  @Around(in = "io.SortedMapWritable")
  public static void readFields(MethodHandle stock, Object entries, Object in) throws Throwable {
    int before = ((Map<?, ?>) entries).size();
    stock.invoke(entries, in);
    if (before > 0 && ((Map<?, ?>) entries).size() > before && TaskRecords.current() != null) {
      RunContext.current().observations().add(new Clue.PiledUp());
    }
  }

  @Before(
      in = {"mapred.MapTask$NewOutputCollector", "mapred.MapTask$OldOutputCollector"},
      method = {"write", "collect"})
  public static void mapperWrites(Object collector, @Nullable Object key, @Nullable Object value) {
    TaskClues.noteNull("mapper", key, value);
  }

  @Before(in = "mapreduce.Job")
  public static void submit(Job job) {
    RunRecords run = RunRecords.current();
    if (run != null && job.getJar() != null) {
      run.note(DriverClues.namesJar(job.getJar()));
    }
    for (String name : List.of(MRJobConfig.CACHE_FILES, MRJobConfig.CACHE_ARCHIVES)) {
      for (String address : job.getConfiguration().getStringCollection(name)) {
        Matcher escaped = ESCAPED_LINK.matcher(address);
        if (run != null && escaped.matches()) {
          run.note(new Clue.EscapedCacheLink(escaped.group(1), escaped.group(2)));
        }
      }
    }
  }

  private static boolean isShared(FileSystem files, TaskRecords task) {
    synchronized (SHARED) {
      return SHARED.getOrDefault(task, Map.of()).getOrDefault(files, false);
    }
  }

  /** On a cluster that is another object than HDFS's, and closing it does no harm. */
  private static boolean asksForTheLocalDisk(String type) {
    List<MemberUse> uses =
        MethodCode.of(Thread.currentThread().getContextClassLoader()).declaredBy(type).stream()
            .flatMap(method -> MemberUse.in(method).stream())
            .toList();
    return uses.stream().anyMatch(use -> use.calls("getLocal"))
        && uses.stream()
            .noneMatch(
                use ->
                    use.calls("getFileSystem")
                        || (use.calls("get") && use.owner().endsWith(".FileSystem")));
  }
}
