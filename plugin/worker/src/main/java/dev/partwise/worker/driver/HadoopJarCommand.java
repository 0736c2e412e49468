package dev.partwise.worker.driver;

import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.classloading.JobClassLoader;
import dev.partwise.worker.driver.classloading.PackagedClassLoader;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.hook.RunContext;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.regex.Pattern;
import org.apache.hadoop.util.ApplicationClassLoader;
import org.apache.hadoop.util.RunJar;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;

/** Starts a packaged driver through {@code RunJar}, as the command {@code hadoop jar} does. */
@Hooks(Layer.DRIVER)
public final class HadoopJarCommand {
  private static final String RUN_JAR = "util.RunJar";

  /**
   * The jar entries to unpack. Class files outside {@code classes/} are skipped: there may be tens
   * of thousands, and they can be loaded from the jar itself.
   */
  private static final Pattern WORTH_UNPACKING = Pattern.compile("classes/.*|(?!.*\\.class$).*");

  /**
   * The {@code hadoop jar} command that the current thread is starting. It is null if a driver
   * calls {@code RunJar} itself, and {@code RunJar} is then left to work as usual.
   */
  private static final ThreadLocal<@Nullable HadoopJarCommand> STARTING = new ThreadLocal<>();

  private final RunRequest.Program program;
  private final PackagedClassLoader loader;
  private final PackagedClassLoader.Order usualOrder;

  HadoopJarCommand(RunContext run) {
    this.program = run.request().program();
    this.loader = PackagedClassLoader.belowHadoop(run);
    this.usualOrder =
        run.sharesJvm() || run.request().conditions().unpacksJobJar()
            ? PackagedClassLoader.Order.BEHIND_HADOOP
            : PackagedClassLoader.Order.ALL_IN_THE_JVM;
  }

  /** Returns the driver's class loader. Its class path is empty until the driver has started. */
  JobClassLoader loader() {
    return loader;
  }

  void run() throws Throwable {
    List<String> words = new ArrayList<>(List.of(program.jar().get(0), program.mainClass()));
    words.addAll(program.args());
    STARTING.set(this);
    new RunJar().run(words.toArray(new String[0]));
  }

  /**
   * Hides the manifest's {@code Main-Class} from {@code RunJar}, so that {@code RunJar} starts the
   * class that is named in its arguments. The Maven plugin has already read the manifest and chosen
   * that class.
   */
  @Redirect(in = RUN_JAR)
  public static @Nullable String getValue(Attributes manifest, String name) {
    return STARTING.get() == null ? manifest.getValue(name) : null;
  }

  @Redirect(in = RUN_JAR)
  public static void unJar(File jar, File folder, Pattern names) throws IOException {
    RunJar.unJar(jar, folder, STARTING.get() == null ? names : WORTH_UNPACKING);
  }

  /**
   * Stops {@code RunJar} from registering the shutdown hook that deletes the unpacked jar. Partwise
   * still needs those classes to read the output, and deletes the files itself afterwards.
   */
  @Redirect(in = RUN_JAR)
  public static void addShutdownHook(ShutdownHookManager manager, Runnable hook, int priority) {
    if (STARTING.get() == null) {
      manager.addShutdownHook(hook, priority);
    }
  }

  /**
   * Replaces the class loader that {@code RunJar} created with a {@link PackagedClassLoader} that
   * has the same class path and lookup order.
   */
  @After(in = RUN_JAR)
  public static ClassLoader createClassLoader(
      ClassLoader hadoops, RunJar command, File jar, File folder)
      throws IOException, URISyntaxException {
    HadoopJarCommand starting = STARTING.get();
    if (starting == null) {
      return hadoops;
    }
    STARTING.remove();
    try (URLClassLoader made = (URLClassLoader) hadoops) {
      return starting.open(made);
    }
  }

  private ClassLoader open(URLClassLoader hadoops) throws URISyntaxException {
    List<String> classPath = new ArrayList<>(program.classPath());
    int place = classPath.indexOf(program.jar().get(0));
    classPath.removeAll(program.jar());
    for (URL entry : hadoops.getURLs()) {
      classPath.add(place++, Path.of(entry.toURI()).toString());
    }
    if (hadoops instanceof ApplicationClassLoader) {
      List<?> systemClasses =
          (List<?>) PrivateMembers.get(ApplicationClassLoader.class, "systemClasses", hadoops);
      return loader.open(
          classPath,
          PackagedClassLoader.Order.AHEAD_OF_HADOOP,
          systemClasses.stream().map(String::valueOf).toList());
    }
    return loader.open(classPath, usualOrder, List.of());
  }
}
