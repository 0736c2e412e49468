package dev.partwise.fork;

import dev.partwise.model.Launch;
import dev.partwise.protocol.WorkerFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** A project's Hadoop, prepared for workers, and the arguments that start one on it. */
final class Engine {
  private final Launch launch;
  private final Path workerJar;
  private final List<Path> sharedJars = new ArrayList<>();
  private final ClassArchive archive;

  Engine(Launch launch) throws IOException {
    this.launch = launch;
    List<Path> sources = new ArrayList<>(launch.hadoopJars());
    sources.add(WorkerJar.pluginJar());
    sources.add(launch.javaHome().resolve("lib").resolve("modules"));
    WorkerJar.Hooks hooks = WorkerJar.Hooks.of(launch);
    List<String> settings = new ArrayList<>(ClassArchive.layoutArguments(launch));
    settings.add(hooks.name());
    Path folder = Cache.entry(launch, sources, settings);
    this.workerJar = WorkerJar.in(folder, launch.hadoopJars(), hooks);
    sharedJars.add(workerJar);
    sharedJars.addAll(launch.hadoopJars());
    this.archive = new ClassArchive(launch, folder, sharedJars);
    archive.begin();
  }

  ClassArchive archive() {
    return archive;
  }

  List<String> arguments(WorkerFolder workerFolder, JvmChoice choice, Path classList)
      throws IOException {
    JvmKind kind = choice.kind();
    List<String> arguments = new ArrayList<>();
    if (kind != JvmKind.OWN_IN_MAVENS_ORDER) {
      arguments.addAll(archive.arguments(classList));
    }
    arguments.addAll(Tuning.of(launch, choice.workload()));
    // A JVM that has run out of memory once may hang, or lose records, anywhere.
    arguments.add("-XX:+ExitOnOutOfMemoryError");
    arguments.add("-Djava.io.tmpdir=" + workerFolder.temp());
    if (launch.debug()) {
      arguments.add(
          "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=" + Launch.DEBUG_ADDRESS);
    }
    arguments.addAll(launch.jvmArguments());
    if (choice.asciiDefault()) {
      arguments.add("-Dfile.encoding=US-ASCII");
    }
    arguments.add("-javaagent:" + agent(workerFolder));
    boolean hadoopFirst = kind != JvmKind.OWN_IN_MAVENS_ORDER;
    List<Path> classPath = new ArrayList<>(hadoopFirst ? sharedJars : List.of(workerJar));
    classPath.add(workerFolder.site());
    // A shared JVM has the job's entries too, for the resources that Hadoop reads when it starts.
    classPath.addAll(hadoopFirst ? launch.jobClassPath() : launch.classPath());
    arguments.addAll(List.of("-cp", JavaCommand.classPath(classPath)));
    arguments.add("dev.partwise.worker.Worker");
    arguments.add(workerFolder.path().toString());
    arguments.add(launch.mode().name());
    arguments.add(Boolean.toString(kind == JvmKind.SHARED));
    return arguments;
  }

  /** The jar only names the agent's class, which is on the class path. */
  private static Path agent(WorkerFolder workerFolder) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", "dev.partwise.worker.jdk.JdkAgent");
    manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
    Path jar = workerFolder.path().resolve("agent.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }
}
