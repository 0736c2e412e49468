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

/** A project's Hadoop, prepared for workers, and the arguments that start one on it. */
final class PreparedHadoop {

  private final Path workerJar;
  private final List<Path> sharedJars = new ArrayList<>();
  private final ClassArchive archive;

  /**
   * Finds or makes the prepared files.
   *
   * @param jars those of Hadoop, and any that have to stand among them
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

  /** Takes any setup with this Hadoop. */
  List<String> arguments(
      WorkerSetup setup, WorkerFolder workerFolder, JvmOptions options, Path classList)
      throws IOException {
    List<String> arguments = new ArrayList<>();
    boolean hadoopFirst = !options.inMavensOrder();
    if (hadoopFirst) {
      arguments.addAll(archive.arguments(classList));
    }
    arguments.addAll(Tuning.of(setup, options.workload()));
    // A JVM that has run out of memory once may hang, or lose records, anywhere.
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
    // A shared JVM has the job's entries too, for the resources that Hadoop reads when it starts.
    classPath.addAll(hadoopFirst ? setup.classPath().perJob() : setup.classPath().all());
    if (options.lacksJobJar()) {
      classPath.removeAll(setup.classPath().jar());
    }
    arguments.addAll(List.of("-cp", JavaCommand.classPath(classPath.stream().distinct().toList())));
    arguments.add(WorkerClasses.MAIN);
    arguments.add(workerFolder.path().toString());
    arguments.add(setup.mode().name());
    // The project may replace a class of Hadoop, and be compiled again while a worker waits.
    arguments.add((hadoopFirst ? archive.preloadList() : classList).toString());
    return arguments;
  }

  /** The jar only names the agent's class, which is on the class path. */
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
