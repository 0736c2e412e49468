package dev.partwise.protocol;

import java.util.regex.Pattern;

/** What the names of Hadoop's output files say. */
public final class OutputNames {

  /** Five digits in a file's name, or six in an attempt's id. */
  private static final String TASK = "\\d{5,}";

  private static final Pattern DEFAULT_PART =
      Pattern.compile("part-([mr]-)?" + TASK + "(\\.\\w+)?");
  private static final Pattern OF_A_MAP_TASK = Pattern.compile("[-_]m[-_]" + TASK);
  private static final Pattern ATTEMPT_NUMBER = Pattern.compile("(_[mr]_" + TASK + ")_\\d+");
  private static final Pattern HADOOPS_NUMBER =
      Pattern.compile("(?<=[-_][mr][-_]|(^|/)part-)" + TASK);
  private static final Pattern LAST_NUMBER = Pattern.compile("(?<=-)" + TASK + "(?=(\\.[^/]*)?$)");

  private static final Pattern MAP_FILE_INDEX = Pattern.compile("(.*/)?part-[^/]*/(index|bloom)");

  private OutputNames() {}

  /**
   * Whether a file, named alone or by its path, is {@code _SUCCESS} or a checksum, and so no
   * output.
   */
  public static boolean isMarker(String name) {
    String last = name.substring(name.lastIndexOf('/') + 1);
    return last.equals("_SUCCESS") || (last.startsWith(".") && last.endsWith(".crc"));
  }

  public static boolean isNamedLikeASummary(String fileName) {
    return fileName.equals("_metadata") || fileName.equals("_common_metadata");
  }

  /**
   * Whether it only helps to find the records of a MapFile, and so depends on how those are stored.
   */
  public static boolean isMapFileIndex(String name) {
    return MAP_FILE_INDEX.matcher(name).matches();
  }

  /** Whether it is a name such as {@code part-r-00000}. */
  public static boolean isDefaultPart(String name) {
    return DEFAULT_PART.matcher(name).matches();
  }

  public static boolean isOfAMapTask(String name) {
    return OF_A_MAP_TASK.matcher(name).find();
  }

  /** Puts a star for the number of the attempt, where a name holds an attempt's id. */
  public static String anyAttempt(String name) {
    return ATTEMPT_NUMBER.matcher(name).replaceAll("$1_*");
  }

  /** Puts a star for each task number that Hadoop itself has put in a name. */
  public static String anyTask(String name) {
    return HADOOPS_NUMBER.matcher(name).replaceAll("*");
  }

  /** Puts a star for the number that ends a name, also in a naming scheme of the job's own. */
  public static String anyPart(String name) {
    return LAST_NUMBER.matcher(name).replaceFirst("*");
  }
}
