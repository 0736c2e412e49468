package dev.partwise.protocol;

import java.io.File;

/**
 * The addresses that a driver sees under {@link Condition#HDFS}. No name server knows their host.
 */
public final class HdfsPaths {
  public static final String HOST = "namenode.invalid";
  public static final String ADDRESS = "hdfs://" + HOST + ":8020";
  public static final String HOME = "/user/partwise";
  public static final String WORKING_FOLDER = HOME + "/work";

  /** Leads from the working folder to {@link #HOME}, and on the local disk to nothing. */
  public static final String RELATIVE_HOME = "../../partwise";

  /** Below this folder, an absolute path of this machine stands for its copy. */
  public static final String UPLOADS = HOME + "/uploads";

  private HdfsPaths() {}

  /** Takes a path that is absolute, or relative to the driver's working folder. */
  public static String pathOf(String local) {
    String path = local.replace(File.separatorChar, '/');
    return (new File(local).isAbsolute() ? UPLOADS : WORKING_FOLDER)
        + "/"
        + path.replaceFirst("^/", "");
  }
}
