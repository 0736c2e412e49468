package dev.partwise.protocol;

import java.io.File;

/**
 * The addresses of the simulated HDFS, which {@link Condition#HDFS} uses. The simulated HDFS stores
 * its files on the local disk. Its host name does not resolve in DNS, so these addresses cannot
 * reach a real server.
 */
public final class HdfsPaths {
  public static final String HOST = "namenode.invalid";
  public static final String ADDRESS = "hdfs://" + HOST + ":8020";
  public static final String HOME = "/user/partwise";
  public static final String WORKING_FOLDER = HOME + "/work";

  /**
   * The relative path from the driver's working folder on the simulated HDFS to {@link #HOME}. If
   * it is resolved on the local disk instead, it names a folder that does not exist.
   */
  public static final String RELATIVE_HOME = "../../partwise";

  /**
   * The folder of the simulated HDFS that mirrors the local disk. The local file {@code
   * /data/a.txt} appears as {@code data/a.txt} below this folder.
   */
  public static final String UPLOADS = HOME + "/uploads";

  private HdfsPaths() {}

  /**
   * Returns the HDFS path of a local path, which is either absolute or relative to the driver's
   * working folder.
   */
  public static String pathOf(String local) {
    String path = local.replace(File.separatorChar, '/');
    return (new File(local).isAbsolute() ? UPLOADS : WORKING_FOLDER)
        + "/"
        + path.replaceFirst("^/", "");
  }
}
