package dev.partwise.model;

import java.io.File;

/**
 * The addresses that a driver sees under {@link Condition#HDFS}. No name server knows their host.
 */
public final class HdfsPaths {
  public static final String HOST = "namenode.invalid";
  public static final String ADDRESS = "hdfs://" + HOST + ":8020";
  public static final String WORKING_FOLDER = "/user/partwise/work";

  /** Below this folder, an absolute path of this machine stands for its copy. */
  public static final String UPLOADS = "/user/partwise/uploads";

  private HdfsPaths() {}

  /** Takes a path that is absolute, or relative to the driver's working folder. */
  public static String uriOf(String local) {
    String path = local.replace(File.separatorChar, '/');
    return ADDRESS
        + (new File(local).isAbsolute() ? UPLOADS : WORKING_FOLDER)
        + "/"
        + path.replaceFirst("^/", "");
  }
}
