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
 * Makes the stand-in for HDFS the default file system, through {@link DefaultFileSystem}, and notes
 * where the user's code takes a file on it for a local one.
 */
final class FilesOnHdfs extends AppliedCondition implements JdkCalls.Listener {
  private static final List<Path> HOMES =
      List.of(
          Path.of(HdfsPaths.HOME), WorkingFolder.PATH.resolve(HdfsPaths.RELATIVE_HOME).normalize());

  static final String REAL_CONNECTIONS = "the job may connect to other file systems";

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
                name + " is on HDFS, and is used as a local file",
                "Go through path.getFileSystem(conf). In a task, a cache file is in the working folder, under its name or its #link.");
      }
      // What the driver makes there must stay in the run's own folder.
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
