package dev.partwise.fork;

import dev.partwise.job.Mode;
import dev.partwise.job.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
    WorkerJar.Hooks hooks =
        launch.mode() == Mode.LOCAL ? WorkerJar.Hooks.LOCAL : WorkerJar.Hooks.CLUSTER;
    List<String> settings = new ArrayList<>(ClassArchive.layoutArguments(launch));
    settings.add(hooks.name());
    Path folder = Cache.entry(launch, sources, settings);
    this.workerJar = WorkerJar.in(folder, launch.hadoopJars(), hooks);
    sharedJars.add(workerJar);
    sharedJars.addAll(launch.hadoopJars());
    this.archive = new ClassArchive(launch, folder, sharedJars);
  }

  ClassArchive archive() {
    return archive;
  }

  List<String> arguments(Scratch scratch, Workload workload, Path classList) throws IOException {
    List<String> arguments = new ArrayList<>(archive.arguments(classList));
    arguments.addAll(Tuning.of(launch, workload));
    // A JVM that has run out of memory once may hang, or lose records, anywhere.
    arguments.add("-XX:+ExitOnOutOfMemoryError");
    arguments.add("-Djava.io.tmpdir=" + scratch.temp());
    if (launch.debug()) {
      arguments.add(
          "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=" + Launch.DEBUG_ADDRESS);
    }
    arguments.addAll(launch.jvmArguments());
    if (launch.hasArgument("-javaagent")) {
      arguments.add("-javaagent:" + workerJar);
    }
    // The job's own entries come too, for libraries that look for resources in the system loader.
    List<Path> classPath = new ArrayList<>(sharedJars);
    classPath.add(scratch.site());
    classPath.addAll(launch.jobClassPath());
    arguments.addAll(List.of("-cp", JavaCommand.classPath(classPath)));
    arguments.addAll(
        List.of("dev.partwise.worker.Worker", scratch.folder().toString(), launch.mode().name()));
    return arguments;
  }
}
