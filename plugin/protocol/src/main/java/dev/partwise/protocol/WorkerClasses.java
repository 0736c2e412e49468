package dev.partwise.protocol;

/**
 * The names of the Partwise classes that run in the job's JVM (the worker). Other modules must
 * refer to those classes by name, because they cannot load them.
 */
public final class WorkerClasses {
  private static final String PACKAGE = "dev.partwise.worker.";

  public static final String MAIN = PACKAGE + "WorkerMain";
  public static final String AGENT = PACKAGE + "hook.jdk.JdkAgent";
  public static final String MINI_CLUSTER_MAIN = PACKAGE + "cluster.mini.MiniClusterMain";
  public static final String FILE_TOOL = PACKAGE + "output.FileTool";
  public static final String TAKEN_BRANCHES = PACKAGE + "trace.TakenBranches";

  private WorkerClasses() {}

  /**
   * Whether a class is part of the Partwise code that runs in the job's JVM, as opposed to the
   * user's code or Hadoop. The class name is written with dots.
   */
  public static boolean contains(String className) {
    return className.startsWith(PACKAGE);
  }

  /**
   * Returns whether a class contains hooks that only make Hadoop run faster. Partwise must also
   * work without such a class, so no other class may refer to it.
   */
  public static boolean savesTime(String className) {
    return className.startsWith(PACKAGE + "hook.speed.");
  }
}
