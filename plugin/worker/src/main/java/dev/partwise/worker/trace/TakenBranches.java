package dev.partwise.worker.trace;

import dev.partwise.protocol.Branches;
import dev.partwise.protocol.InputHints;
import dev.partwise.protocol.Observation;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.stream.InputPosition;
import dev.partwise.worker.hook.stream.RecordListener;
import dev.partwise.worker.output.DisplayText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Collects the JaCoCo probes of one run, which show the branches that were taken. A probe that is
 * hit while any task is running counts as hit by a task.
 */
public final class TakenBranches {
  private static final int MOST_LEADS = 200;

  /**
   * The JaCoCo probes of one class. A probe is a flag that the instrumented code sets when it
   * passes that point. The code sets its flags in {@code live}. After each record of a task, those
   * flags are copied to {@code inTasks}. A difference between the two arrays therefore means that a
   * new branch was taken.
   */
  private static final class Probed {
    final long id;
    final String name;
    final boolean[] live;
    final boolean[] inTasks;
    final BitSet anywhere = new BitSet();

    Probed(long id, String name, int count) {
      this.id = id;
      this.name = name;
      this.live = new boolean[count];
      this.inTasks = new boolean[count];
    }
  }

  private final List<Probed> classes = new CopyOnWriteArrayList<>();
  private final List<String> places = new ArrayList<>();
  private final Set<String> keys = new LinkedHashSet<>();
  private int runningTasks;

  /**
   * Returns a class's probe array. Instrumented classes call this method instead of JaCoCo's agent.
   */
  public static boolean[] getProbes(long id, String name, int count) {
    return current().probesOf(id, name, count);
  }

  public static TakenBranches current() {
    return RunContext.current().get(TakenBranches.class);
  }

  /** Returns the listener for a task that starts now. */
  public synchronized RecordListener listenTo(boolean isMap, InputPosition position) {
    if (runningTasks++ == 0) {
      for (Probed type : classes) {
        addTo(type.anywhere, type.live);
        System.arraycopy(type.inTasks, 0, type.live, 0, type.live.length);
      }
    }
    return new Listener(isMap, position);
  }

  public synchronized Observation describe() {
    List<Branches.OfClass> all = new ArrayList<>();
    for (Probed type : classes) {
      BitSet inTasks = new BitSet();
      addTo(inTasks, type.inTasks);
      addTo(type.anywhere, type.live);
      all.add(new Branches.OfClass(type.id, type.name, type.live.length, inTasks, type.anywhere));
    }
    return new Branches(all, new InputHints(places, List.copyOf(keys)));
  }

  private synchronized boolean[] probesOf(long id, String name, int count) {
    for (Probed type : classes) {
      if (type.id == id) {
        return type.live;
      }
    }
    Probed type = new Probed(id, name, count);
    classes.add(type);
    return type.live;
  }

  private boolean tookNewOnes() {
    boolean found = false;
    for (Probed type : classes) {
      if (!Arrays.equals(type.live, type.inTasks)) {
        System.arraycopy(type.live, 0, type.inTasks, 0, type.live.length);
        found = true;
      }
    }
    return found;
  }

  private synchronized void lead(Collection<String> leads, String lead) {
    if (leads.size() < MOST_LEADS) {
      leads.add(lead);
    }
  }

  private static void addTo(BitSet set, boolean[] probes) {
    for (int i = 0; i < probes.length; i++) {
      if (probes[i]) {
        set.set(i);
      }
    }
  }

  /**
   * Checks after each record whether the job's code took a branch for the first time. If so,
   * remembers the record's line or key. The goal {@code hadoop:shrink} tries those records first
   * when it reduces the input.
   */
  private final class Listener implements RecordListener {
    private final boolean isMap;
    private final InputPosition position;
    private @Nullable String key;

    Listener(boolean isMap, InputPosition position) {
      this.isMap = isMap;
      this.position = position;
    }

    @Override
    public void reading() {
      if (tookNewOnes() && position.chunk().count() > 0) {
        lead(places, position.place());
      }
    }

    @Override
    public void groupBegan(@Nullable Object next) {
      if (!isMap) {
        groupEnded();
        key = next == null ? null : DisplayText.show(next);
      }
    }

    @Override
    public void groupEnded() {
      if (!isMap && tookNewOnes() && key != null) {
        lead(keys, key);
      }
    }

    @Override
    public void taskEnded(boolean failed) {
      synchronized (TakenBranches.this) {
        tookNewOnes();
        runningTasks--;
      }
    }
  }
}
