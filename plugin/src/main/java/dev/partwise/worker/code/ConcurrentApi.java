package dev.partwise.worker.code;

import java.util.regex.Pattern;

/**
 * The parts of the JDK, of Hadoop and of its libraries through which two tasks in one JVM cannot
 * meet. Leaving something out costs a job time, and never changes its result.
 */
final class ConcurrentApi {
  private static final String HADOOP = "org.apache.hadoop.";

  private static final Pattern CLASSES =
      anyOf(
          "java.lang.[A-Z].*|java.(math|text|time).*|java.nio.(charset.)?[A-Z].*",
          "java.io.(?!File(?!NotFound)|RandomAccess|Object|Console).*",
          "java.util.(function.|stream.|regex.|concurrent.atomic.)?[A-Z].*",
          "java.util.(concurrent.(Concurrent|TimeUnit|ThreadLocalRandom)|zip.(?!ZipFile)).*",
          "java.net.(IDN|URI.*|URL|URL(De|En)coder|MalformedURLException)",
          "java.security.(MessageDigest|NoSuchAlgorithmException|SecureRandom)",
          HADOOP + "(conf|filecache|fs|io|io.compress|util.bloom|util.hash).[A-Z].*",
          HADOOP + "mapred.(lib.)?[A-Z].*",
          HADOOP + "mapreduce.(lib.(fieldsel|input|map|output|partition|reduce).)?[A-Z].*",
          HADOOP + "util.(LineReader|Progressable|(Reflection|String)Utils|Tool)",
          "com.google.common.(base|collect|hash|math|primitives).[A-Z].*",
          "org.apache.commons.lang3?.((Array|String|StringEscape)Utils|(math|tuple).*)",
          "org.(slf4j|apache.commons.logging|apache.log4j).Log(ger)?(Factory)?");

  /** What is not safe in those classes, as {@code class#member} with a method's parameters. */
  private static final Pattern EXCEPTIONS =
      anyOf(
          "java.lang.System#(?!$|arraycopy|currentTimeMillis|nanoTime|exit|getProperty|getenv"
              + "|identityHashCode|lineSeparator|out|err).*",
          "java.lang.(Runtime|Process|Module|SecurityManager|ThreadGroup).*",
          "java.lang.Thread#(?!$|sleep|currentThread|interrupt|getContextClassLoader).*",
          "java.lang.ClassLoader#(?!$|getResource).*",
          "java.(io.Print(Stream|Writer)|util.Formatter)#<init>.Ljava/lang/String;.*",
          "java.net.URL#(open|getContent|set).*",
          "java.util.(ServiceLoader|Timer)#.*|java.util.*#setDefault.*",
          // These run code that is not in sight.
          "java.lang.Class#(forName|newInstance).*",
          HADOOP + ".*#(getClassByName|add(Default)?Resource).*",
          HADOOP + ".*\\.(Chain\\w*|ObjectWritable|Job|JobClient|Cluster)#.*",
          HADOOP + "io.WritableComparator#define.*",
          HADOOP + "fs.(FileUtil|FileContext|FsShell|Trash|LocalDirAllocator)#.*",
          HADOOP
              + "fs.\\w*FileSystem#(?!$|get|open|exists|is[A-Z]|list|globStatus|makeQualified"
              + "|create\\(|mkdirs).*");

  private static final Pattern MAKES_FILES =
      anyOf(
          HADOOP + "fs.\\w*FileSystem#(create|mkdirs).*",
          HADOOP + "io.\\w*File(#createWriter|\\$Writer#<init>).*");

  /** Each of these gives a path that is the task's alone. */
  private static final Pattern WORK_PATH =
      Pattern.compile(
          "get(DefaultWorkFile|PathForWorkFile|PathForCustomFile|(Work|WorkOutput|TaskOutput)Path)");

  private ConcurrentApi() {}

  /** Whether a class is to be judged by this list, and not by its code. */
  static boolean covers(String type) {
    return type.startsWith("java.") || type.startsWith(HADOOP) || CLASSES.matcher(type).matches();
  }

  /** Takes a member's name and descriptor, or nothing for the class itself. */
  static boolean has(String type, String member) {
    return CLASSES.matcher(type).matches() && !EXCEPTIONS.matcher(type + "#" + member).matches();
  }

  static boolean makesFiles(String type, String member) {
    return MAKES_FILES.matcher(type + "#" + member).matches();
  }

  static boolean givesWorkPath(String member) {
    return WORK_PATH.matcher(member).lookingAt();
  }

  private static Pattern anyOf(String... patterns) {
    return Pattern.compile(String.join("|", patterns));
  }
}
