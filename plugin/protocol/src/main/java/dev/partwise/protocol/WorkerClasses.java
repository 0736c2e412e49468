package dev.partwise.protocol;

/**
 * The names of the worker's classes, for modules that must refer to those classes but cannot load
 * them.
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
   * Whether a class, named with dots, belongs to the worker and so is not the user's or Hadoop's.
   */
  public static boolean contains(String className) {
    return className.startsWith(PACKAGE);
  }

  /**
   * Returns whether a class is one of the speed hooks. Those hooks are optional, so no other class
   * may refer to them.
   */
  public static boolean savesTime(String className) {
    return className.startsWith(PACKAGE + "hook.speed.");
  }
}
