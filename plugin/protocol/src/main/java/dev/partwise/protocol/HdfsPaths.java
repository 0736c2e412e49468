package dev.partwise.protocol;

import java.io.File;

/**
 * The HDFS addresses that a driver sees under {@link Condition#HDFS}, where HDFS is imitated on the
 * local disk. The host name never resolves in DNS.
 */
public final class HdfsPaths {
  public static final String HOST = "namenode.invalid";
  public static final String ADDRESS = "hdfs://" + HOST + ":8020";
  public static final String HOME = "/user/partwise";
  public static final String WORKING_FOLDER = HOME + "/work";

  /**
   * A relative path from the working folder to {@link #HOME}. On the local disk, the same path
   * leads to no existing folder.
   */
  public static final String RELATIVE_HOME = "../../partwise";

  /** The HDFS folder below which a local file appears, under its absolute local path. */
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
