package dev.partwise.run;

import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.WorkerClasses;
import dev.partwise.protocol.WorkerFolder;
import dev.partwise.protocol.hook.Layer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * The cached files that workers need for one Hadoop class path (the worker jar and the class-data
 * archive), and the JVM arguments that start a worker with them.
 */
final class PreparedHadoop {

  private final Path workerJar;
  private final List<Path> sharedJars = new ArrayList<>();
  private final ClassArchive archive;

  /**
   * Finds the worker jar and the class-data archive for these jars in the cache, creating what is
   * needed.
   *
   * @param jars Hadoop's jars and any library that duplicates one of Hadoop's classes, in class
   *     path order
   */
  PreparedHadoop(WorkerSetup setup, List<Path> jars) throws IOException {
    List<Path> sources = new ArrayList<>(jars);
    sources.add(WorkerJar.source());
    sources.add(setup.javaHome().resolve("lib").resolve("modules"));
    Set<Layer> layers = WorkerJar.layers(setup);
    List<String> settings = new ArrayList<>(ClassArchive.layoutArguments(setup));
    settings.add(layers.toString());
    Path folder = Cache.entry(setup, sources, settings);
    this.workerJar = WorkerJar.in(folder, setup.classPath().hadoop(), layers);
    sharedJars.add(workerJar);
    sharedJars.addAll(jars);
    this.archive = new ClassArchive(setup, folder, sharedJars);
  }

  ClassArchive archive() {
    return archive;
  }

  /**
   * Returns the arguments that start a worker JVM.
   *
   * @param setup the settings for the JVM, which must use the Hadoop class path that this object
   *     was created for
   */
  List<String> arguments(
      WorkerSetup setup, WorkerFolder workerFolder, JvmOptions options, Path classList)
      throws IOException {
    List<String> arguments = new ArrayList<>();
    boolean hadoopFirst = !options.inMavensOrder();
    if (hadoopFirst) {
      arguments.addAll(archive.arguments(classList));
    }
    arguments.addAll(Tuning.of(setup, options.workload()));
    // Exit at once, because after an OutOfMemoryError a JVM may hang or silently lose records.
    arguments.add("-XX:+ExitOnOutOfMemoryError");
    arguments.add("-Djava.io.tmpdir=" + workerFolder.temp());
    if (setup.debug()) {
      arguments.add(
          "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address="
              + WorkerSetup.DEBUG_ADDRESS);
    }
    arguments.addAll(setup.jvmArguments());
    if (options.asciiDefault()) {
      arguments.add("-Dfile.encoding=US-ASCII");
    }
    arguments.add("-javaagent:" + agent(workerFolder));

    List<Path> classPath = new ArrayList<>(hadoopFirst ? sharedJars : List.of(workerJar));
    classPath.add(workerFolder.site());
    // Put the project's entries on the JVM's class path even if each job loads them in its
    // own class loader, because Hadoop reads resources from them at startup.
    classPath.addAll(hadoopFirst ? setup.classPath().perJob() : setup.classPath().all());
    if (options.lacksJobJar()) {
      classPath.removeAll(setup.classPath().jar());
    }
    arguments.addAll(List.of("-cp", JavaCommand.classPath(classPath.stream().distinct().toList())));
    arguments.add(WorkerClasses.MAIN);
    arguments.add(workerFolder.path().toString());
    arguments.add(setup.mode().name());
    // Preload classes only if Hadoop's jars come first on the class path. Otherwise the
    // project may have its own version of a Hadoop class. A preloaded copy of that class
    // would become stale if the project were recompiled while the JVM is idle.
    arguments.add((hadoopFirst ? archive.preloadList() : classList).toString());
    return arguments;
  }

  /**
   * Writes the Java agent's jar. It contains only a manifest, since the agent's class is on the
   * class path.
   */
  private static Path agent(WorkerFolder workerFolder) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", WorkerClasses.AGENT);
    manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
    Path jar = workerFolder.path().resolve("agent.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }
}
