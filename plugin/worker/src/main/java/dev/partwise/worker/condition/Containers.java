package dev.partwise.worker.condition;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.ThreadScope;
import dev.partwise.worker.hook.jdk.JdkAgent;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.jdk.JdkMethod;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/**
 * The {@code container} condition. It limits each task attempt to the local files, system
 * properties and environment variables that it would have in a YARN container.
 */
@Hooks(Layer.CONDITION)
public final class Containers extends AppliedCondition implements JdkCalls.Listener {

  /**
   * The files and settings that one task attempt sees. Threads that the attempt starts may still
   * refer to this object after it is closed.
   */
  static final class Container implements Closeable {
    private final ContainerFiles files;
    private final ContainerSettings settings;
    private @Nullable ThreadScope scope;
    private volatile boolean ended;

    private Container(ContainerFiles files, ContainerSettings settings) {
      this.files = files;
      this.settings = settings;
    }

    @Override
    public void close() throws IOException {
      ended = true;
      requireNonNull(scope).close();
      files.clear();
    }
  }

  private final Set<Path> goneWithTheirAttempts = ConcurrentHashMap.newKeySet();
  private final AtomicInteger attempts = new AtomicInteger();

  private BooleanSupplier isServiceCalling = () -> false;

  /** The system properties before the driver ran; null if this condition is not being applied. */
  private @Nullable Properties atTheStart;

  Containers(RunContext run) {
    super(Condition.CONTAINER, run);
  }

  @Override
  List<JdkCalls.Listener> enter(BooleanSupplier isServiceCalling) {
    if (run().request().permissions().remotePaths()) {
      cannotApply(FilesOnHdfs.REAL_CONNECTIONS);
      return List.of();
    }
    JdkAgent.followLookups();
    this.isServiceCalling = isServiceCalling;
    atTheStart = (Properties) System.getProperties().clone();
    System.setProperties(new SystemProperties(atTheStart));
    return List.of(this);
  }

  /**
   * Redirects a task's access to Hadoop's local file system to the files that its simulated YARN
   * container would have. Access to the simulated HDFS is not redirected, although its files are on
   * the local disk too.
   */
  @After(in = "fs.RawLocalFileSystem")
  public static File pathToFile(
      File stock, RawLocalFileSystem raw, org.apache.hadoop.fs.Path path) {
    Container container = current();
    return container == null || !Locations.isLocal(raw.getUri()) || !Locations.isLocal(path.toUri())
        ? stock
        : container.files.throughHadoop(stock);
  }

  /**
   * Returns the settings of the task attempt that the calling thread belongs to, or null outside an
   * attempt.
   */
  static @Nullable ContainerSettings settings() {
    Container container = current();
    return container == null ? null : container.settings;
  }

  @Override
  @Nullable Closeable startingAttempt(Task task, JobConf conf) throws IOException {
    if (atTheStart == null) {
      return null;
    }
    count(1);
    RunContext run = run();
    Path own =
        run.workerFolder().path().resolve(WorkingFolder.CONTAINER + attempts.incrementAndGet());
    Container container =
        new Container(
            new ContainerFiles(run, conf, own, goneWithTheirAttempts),
            new ContainerSettings(run, conf, task.isMapTask(), atTheStart));
    container.scope = ThreadScope.open(container);
    return container;
  }

  @Override
  public void called(JdkMethod method, Object[] arguments) {
    Container container = current();
    if (container != null && method == JdkMethod.GET_VARIABLE) {
      arguments[0] =
          arguments.length > 1
              ? container.settings.variable((String) arguments[1], (String) arguments[0])
              : container.settings.variables(arguments[0]);
    }
    for (int index : LocalUse.fileArguments(method)) {
      Path path = LocalUse.pathOf(arguments[index]);
      boolean concerned =
          path != null
              && (container == null
                  ? goneWithTheirAttempts.stream().anyMatch(path::startsWith)
                  : !container.files.isGiven(path));
      String frame = concerned ? LocalUse.userFrame() : null;
      if (path == null || frame == null || isServiceCalling.getAsBoolean()) {
        continue;
      }
      if (container == null) {
        ContainerFiles.noteLeftByATask(path, "the driver", frame);
      } else {
        Path place = container.files.placeOf(path, method, frame);
        arguments[index] =
            place.equals(path) ? arguments[index] : LocalUse.sameKind(arguments[index], place);
      }
    }
  }

  @Override
  void leave() {
    if (atTheStart == null) {
      return;
    }
    Properties plain = new Properties();
    plain.putAll(System.getProperties());
    System.setProperties(plain);
  }

  private static @Nullable Container current() {
    Container container = ThreadScope.find(Container.class);
    return container == null || container.ended ? null : container;
  }
}
