package dev.partwise.run;

import dev.partwise.protocol.WorkerClasses;
import java.util.regex.Pattern;

/**
 * The parts of the JDK, of Hadoop and of its libraries that are known to leave a JVM as they found
 * it, and to work the same in a JVM that other jobs have used. Leaving something out costs a job
 * time, and never changes its result.
 */
final class HarmlessApi {

  private static final String HADOOP = "org/apache/hadoop/";

  private static final Pattern CLASSES =
      anyOf(
          "java/lang/(ref/|runtime/|annotation/)?[^/]+",
          "java/lang/invoke/(LambdaMetafactory|StringConcatFactory|MethodHandles(\\$Lookup)?)",
          "java/(io|math|nio|text|time)/.+",
          "java/util/(function/|stream/|regex/|zip/|concurrent/(atomic/|locks/)?)?[^/]+",
          "java/net/(IDN|URI.*|URL|URL(De|En)coder|MalformedURLException)",
          "java/security/(MessageDigest|NoSuchAlgorithmException|SecureRandom)",
          HADOOP + "(conf|filecache|fs|fs/permission|io|io/compress|util/bloom|util/hash)/[^/]+",
          HADOOP + "mapred/(lib/|jobcontrol/)?[^/]+",
          HADOOP + "mapreduce/(filecache/|task/)?[^/]+",
          HADOOP
              + "mapreduce/lib/(chain|fieldsel|input|jobcontrol|map|output|partition|reduce)/[^/]+",
          HADOOP + "util/(GenericOptionsParser|LineReader|Progressable|Tool|ToolRunner)",
          HADOOP + "util/(Reflection|String)Utils",
          "com/google/common/(base|collect|hash|math|primitives)/[^/]+",
          "org/apache/commons/lang3?/((Array|String|StringEscape)Utils|(math|tuple)/[^/]+)",
          "org/(slf4j/Logger|apache/commons/logging/Log)(Factory)?",
          "org/apache/log4j/Logger",
          WorkerClasses.TAKEN_BRANCHES.replace('.', '/'));

  /**
   * Libraries that use reflection only on themselves, and keep all their state in their own
   * classes. That state lasts if Hadoop's class path has the library.
   */
  private static final Pattern SELF_CONTAINED = anyOf("org/joda/time/.+");

  /** What is not harmless in those classes. */
  private static final Pattern EXCEPTIONS =
      anyOf(
          "java/lang/System\\.(?!arraycopy|currentTimeMillis|nanoTime|exit|getProperty|getenv"
              + "|identityHashCode|lineSeparator|out|err|in).*",
          "java/lang/Runtime\\.(?!getRuntime|availableProcessors|\\w+Memory|exit).*",
          "java/lang/ClassLoader\\.(?!getResource).*",
          "java/lang/Class\\.forName",
          // Loggers are often named by lookup().lookupClass().
          "java/lang/invoke/MethodHandles(\\$Lookup)?\\.(?!lookup(Class)?$).*",
          "java/lang/(ProcessBuilder|Module|SecurityManager|ThreadGroup).*",
          "java/nio/.*\\.(newFileSystem|lock|tryLock)",
          "java/util/ServiceLoader.*",
          ".*\\.deleteOnExit",
          // These bring in classes and settings that are not in sight.
          HADOOP + ".*\\.(addResource|add\\w+ToClassPath)",
          // It finds classes through Hadoop's own class loader.
          HADOOP + "io/ObjectWritable.*",
          "org/apache/log4j/Logger\\.(?!getLogger|is|trace|debug|info|warn|error|fatal).*");

  /** A static method that returns nothing changes its arguments, as these do, or else the JVM. */
  private static final Pattern PROCEDURES =
      anyOf(
          ".*L" + HADOOP + "(conf/Configuration|mapred/JobConf|mapreduce/Job(Context)?);.*",
          ".*Ljava/io/(Data)?(Output|Input|OutputStream|InputStream);.*",
          "java/lang/(System\\.(arraycopy|exit)|Thread\\.(sleep|yield|onSpinWait))\\(.*",
          "java/(util/(Arrays|Collections|concurrent/locks/LockSupport)|nio/file/Files)\\..*",
          HADOOP + "(io/IOUtils|util/ToolRunner|util/GenericOptionsParser)\\..*",
          "(com/google/common|org/apache/commons/lang3?)/.*");

  /** Hadoop reads some of its core settings, and the counter limits, once for a whole JVM. */
  private static final Pattern LASTING_SETTINGS =
      Pattern.compile(
          "(hadoop|fs|io|ipc)\\.\\w.*|mapred(uce)?\\..*\\bcounters?\\..*|-?-(conf|libjars)");

  private static final Pattern PASSING_SETTINGS =
      anyOf(
          "fs\\.(defaultFS|default\\.name|local\\.block\\.size)",
          "hadoop\\.tmp\\.dir",
          "io\\.(file\\.buffer\\.size|sort\\..*|seqfile\\..*|compression\\.codecs)");

  private HarmlessApi() {}

  /** Takes the internal name of a class, and a member's name, or nothing for the class itself. */
  static boolean has(String owner, String member) {
    return CLASSES.matcher(owner).matches()
        && (member.isEmpty() || !EXCEPTIONS.matcher(owner + "." + member).matches());
  }

  /** Whether a class that each job loads anew is harmless, whatever its code refers to. */
  static boolean hasPerJob(String name) {
    return has(name, "") || SELF_CONTAINED.matcher(name).matches();
  }

  static boolean hasStatic(String owner, String method, String descriptor) {
    return has(owner, method)
        && (!descriptor.endsWith(")V")
            || PROCEDURES.matcher(owner + "." + method + descriptor).matches());
  }

  /** Whether a word of a driver's code, arguments or properties names a setting that may last. */
  static boolean isLastingSetting(String word) {
    return LASTING_SETTINGS.matcher(word).matches() && !PASSING_SETTINGS.matcher(word).matches();
  }

  static boolean isHadoops(String className) {
    return className.startsWith(HADOOP);
  }

  private static Pattern anyOf(String... patterns) {
    return Pattern.compile(String.join("|", patterns));
  }
}
