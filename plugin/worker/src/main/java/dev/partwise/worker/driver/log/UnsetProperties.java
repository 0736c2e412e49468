package dev.partwise.worker.driver.log;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Thrown;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.hook.ThreadScope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Tracks the {@code Configuration} properties that the project's code read in a driver or a task,
 * but that were not set.
 */
public final class UnsetProperties {
  private static final int SHOWN = 3;
  private static final int MOST_NAMES = 2_000;

  /**
   * How many times the stack is walked for each unset property, to see whether the project's code
   * is reading it. The number is limited because a walk is slow, and Hadoop itself reads hundreds
   * of unset properties repeatedly.
   */
  private static final int MOST_LOOKS = 3;

  private final Map<String, Integer> looks = new HashMap<>();

  /**
   * For each unset property, whether the code supplied a default. The most recently read property
   * is last.
   */
  private final Map<String, Boolean> missed = new LinkedHashMap<>(16, 0.75f, true);

  private final @Nullable Configuration job;

  /**
   * Creates a tracker with no properties yet, to be put in the {@link ThreadScope} of a driver or a
   * task.
   *
   * @param job the task's settings, or null for a driver
   */
  public UnsetProperties(@Nullable Configuration job) {
    this.job = job;
  }

  /** Called by a hook in {@code Configuration} when a property is read and has no value. */
  public static void missed(String name, Configuration conf) {
    UnsetProperties list = ThreadScope.find(UnsetProperties.class);
    if (list != null) {
      list.note(name, conf);
    }
  }

  public static void set(@Nullable String name) {
    UnsetProperties list = ThreadScope.find(UnsetProperties.class);
    if (list != null) {
      list.forget(name);
    }
  }

  /**
   * Returns the last few unset properties that the calling thread read. Those read without a
   * default come first.
   */
  static List<Thrown.Unset> latest() {
    UnsetProperties list = ThreadScope.find(UnsetProperties.class);
    List<Map.Entry<String, Boolean>> names = list == null ? new ArrayList<>() : list.all();
    Collections.reverse(names);
    return names.stream()
        .sorted(Map.Entry.comparingByValue())
        .limit(SHOWN)
        .map(name -> new Thrown.Unset(name.getKey(), newerName(name.getKey()), name.getValue()))
        .toList();
  }

  private synchronized List<Map.Entry<String, Boolean>> all() {
    return new ArrayList<>(new LinkedHashMap<>(missed).entrySet());
  }

  private synchronized void forget(@Nullable String name) {
    missed.remove(name);
  }

  private synchronized void note(String name, Configuration conf) {
    int earlier = looks.getOrDefault(name, 0);
    if (missed.get(name) != null || earlier == MOST_LOOKS || looks.size() == MOST_NAMES) {
      return;
    }
    looks.put(name, earlier + 1);
    Caller caller =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).walk(new Caller());
    if (caller.type != null
        && !caller.type.startsWith("org.apache.hadoop.")
        && JobClasses.isInProject(caller.type)
        && conf.getRaw(name) == null
        // Skip a property that is set in the job's settings. In that case the task read the
        // wrong Configuration object, and the check named setting-lost reports that mistake.
        && (job == null || job.getRaw(name) == null)) {
      missed.put(name, requireNonNull(caller.called).getMethodType().parameterCount() > 1);
    }
  }

  /**
   * Returns the new name of a deprecated property, or null. To find the new name, this method sets
   * the old name and looks at which other property Hadoop then sets.
   */
  private static @Nullable String newerName(String name) {
    if (!Configuration.isDeprecated(name)) {
      return null;
    }
    Configuration conf = new Configuration(false);
    conf.set(name, "");
    return conf.getValByRegex(".*").keySet().stream()
        .filter(other -> !Configuration.isDeprecated(other))
        .findFirst()
        .orElse(null);
  }

  /** Finds which class called a {@code Configuration}, and which method it called. */
  private static final class Caller implements Function<Stream<StackWalker.StackFrame>, Caller> {
    private @Nullable String type;
    private StackWalker.@Nullable StackFrame called;

    @Override
    public Caller apply(Stream<StackWalker.StackFrame> stack) {
      for (Iterator<StackWalker.StackFrame> frames = stack.iterator();
          type == null && frames.hasNext(); ) {
        StackWalker.StackFrame frame = frames.next();
        Class<?> owner = frame.getDeclaringClass();
        if (owner == Configuration.class) {
          called = frame;
        } else if (called != null) {
          type = owner.getName();
        }
      }
      return this;
    }
  }
}
