package dev.partwise.protocol;

import java.util.regex.Pattern;

/** Recognizes and normalizes the names of Hadoop's output files. */
public final class OutputNames {

  /** Matches a task number, which has five digits in a file name and six in an attempt id. */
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
   * Returns whether a file name or path is {@code _SUCCESS} or a checksum file. Neither counts as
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
   * Returns whether the path is the index or Bloom filter of a MapFile. Such a file has no records,
   * and its bytes depend on how the data file is stored.
   */
  public static boolean isMapFileIndex(String name) {
    return MAP_FILE_INDEX.matcher(name).matches();
  }

  /**
   * Returns whether the name is one of Hadoop's default part names, such as {@code part-r-00000}.
   */
  public static boolean isDefaultPart(String name) {
    return DEFAULT_PART.matcher(name).matches();
  }

  public static boolean isOfAMapTask(String name) {
    return OF_A_MAP_TASK.matcher(name).find();
  }

  /** Replaces the attempt number with {@code *} in a name that contains a task attempt id. */
  public static String anyAttempt(String name) {
    return ATTEMPT_NUMBER.matcher(name).replaceAll("$1_*");
  }

  /** Replaces each task number that Hadoop put in a name with {@code *}, as in {@code part-r-*}. */
  public static String anyTask(String name) {
    return HADOOPS_NUMBER.matcher(name).replaceAll("*");
  }

  /**
   * Replaces the number at the end of a file name with {@code *}, even if the job names its files
   * itself.
   */
  public static String anyPart(String name) {
    return LAST_NUMBER.matcher(name).replaceFirst("*");
  }
}
