package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.HdfsPaths;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkAgent;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.jdk.JdkMethod;
import dev.partwise.worker.sandbox.standin.DefaultFileSystem;
import dev.partwise.worker.sandbox.standin.HdfsFiles;
import dev.partwise.worker.sandbox.standin.HdfsPlaces;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Simulates the cluster condition {@code hdfs}. It replaces the default file system with {@link
 * DefaultFileSystem}, an imitation of HDFS, and reports where the user's code opens an HDFS path as
 * a local file.
 */
final class FilesOnHdfs extends AppliedCondition implements JdkCalls.Listener {
  private static final List<Path> HOMES =
      List.of(
          Path.of(HdfsPaths.HOME), WorkingFolder.PATH.resolve(HdfsPaths.RELATIVE_HOME).normalize());

  static final String REAL_CONNECTIONS =
      "the job allows remote-path, so it may connect to a real file system instead of the imitated HDFS";

  FilesOnHdfs(RunContext run) {
    super(Condition.HDFS, run);
  }

  @Override
  List<JdkCalls.Listener> enter(BooleanSupplier isServiceCalling) {
    if (run().request().permissions().remotePaths()) {
      cannotApply(REAL_CONNECTIONS);
      return List.of();
    }
    JdkAgent.followLookups();
    cannotApply("the job does not use the default file system");
    return List.of(this);
  }

  @Override
  void leave() {
    if (HdfsFiles.current().wasUsed()) {
      count(1);
    }
  }

  @Override
  public void called(JdkMethod method, Object[] arguments) {
    for (int index : LocalUse.fileArguments(method)) {
      Path path = LocalUse.pathOf(arguments[index]);
      if (path != null && isMeantForHdfs(path) && LocalUse.userFrame() != null) {
        String name = String.valueOf(arguments[index]);
        HdfsFiles.current()
            .note(
                name,
                name + " is on HDFS, but the code opens it as a local file",
                "Open it with path.getFileSystem(conf). If it is a cache file, a task finds it in the working folder, under its file name or its #link name.");
      }
      // If the driver uses its HDFS home as a local path, redirect it into the run's own folder, so
      // that nothing is created elsewhere on this machine.
      if (path != null && HOMES.stream().anyMatch(path::startsWith)) {
        arguments[index] =
            LocalUse.sameKind(
                arguments[index],
                WorkingFolder.PATH.resolve("not-on-hdfs").resolve(path.getRoot().relativize(path)));
      }
    }
  }

  private static boolean isMeantForHdfs(Path path) {
    if (HOMES.stream().anyMatch(path::startsWith) || path.toString().contains(HdfsPaths.HOST)) {
      return true;
    }
    Path namesake = HdfsPlaces.onHdfs(path);
    return !namesake.equals(path) && !path.toFile().exists() && namesake.toFile().exists();
  }
}
