package dev.partwise.run;

import dev.partwise.protocol.WorkerClasses;
import java.util.regex.Pattern;

/**
 * The allowlist for sharing a JVM between jobs. It names the parts of the JDK, Hadoop and its
 * libraries that change no JVM-wide state, and that work the same after other jobs have run. A job
 * that uses anything else gets its own JVM, which is slower but never changes the result.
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
   * The methods and fields that prevent a job from sharing a JVM, although their class is on the
   * allowlist.
   */
  private static final Pattern EXCEPTIONS =
      anyOf(
          "java/lang/System\\.(?!arraycopy|currentTimeMillis|nanoTime|exit|getProperty|getenv"
              + "|identityHashCode|lineSeparator|out|err|in).*",
          "java/lang/Runtime\\.(?!getRuntime|availableProcessors|\\w+Memory|exit).*",
          "java/lang/ClassLoader\\.(?!getResource).*",
          "java/lang/Class\\.forName",
          // Allow lookup().lookupClass(), which is often used to name a logger.
          "java/lang/invoke/MethodHandles(\\$Lookup)?\\.(?!lookup(Class)?$).*",
          "java/lang/(ProcessBuilder|Module|SecurityManager|ThreadGroup).*",
          "java/nio/.*\\.(newFileSystem|lock|tryLock)",
          "java/util/ServiceLoader.*",
          ".*\\.deleteOnExit",
          // These methods are not allowed, because they add classes and settings that the bytecode
          // analysis cannot see.
          HADOOP + ".*\\.(addResource|add\\w+ToClassPath)",
          // ObjectWritable is not allowed, because it looks up classes through Hadoop's class
          // loader, which cannot see a job's classes in a shared JVM.
          HADOOP + "io/ObjectWritable.*",
          "org/apache/log4j/Logger\\.(?!getLogger|is|trace|debug|info|warn|error|fatal).*");

  /**
   * The static void methods that are allowed, because they only change their arguments. Any other
   * static void method is assumed to change JVM-wide state.
   */
  private static final Pattern PROCEDURES =
      anyOf(
          ".*L" + HADOOP + "(conf/Configuration|mapred/JobConf|mapreduce/Job(Context)?);.*",
          ".*Ljava/io/(Data)?(Output|Input|OutputStream|InputStream);.*",
          "java/lang/(System\\.(arraycopy|exit)|Thread\\.(sleep|yield|onSpinWait))\\(.*",
          "java/(util/(Arrays|Collections|concurrent/locks/LockSupport)|nio/file/Files)\\..*",
          HADOOP + "(io/IOUtils|util/ToolRunner|util/GenericOptionsParser)\\..*",
          "(com/google/common|org/apache/commons/lang3?)/.*");

  /**
   * The settings that Hadoop may read only once per JVM, such as its core settings and the counter
   * limits.
   */
  private static final Pattern LASTING_SETTINGS =
      Pattern.compile(
          "(hadoop|fs|io|ipc)\\.\\w.*|mapred(uce)?\\..*\\bcounters?\\..*|-?-(conf|libjars)");

  private static final Pattern PASSING_SETTINGS =
      anyOf(
          "fs\\.(defaultFS|default\\.name|local\\.block\\.size)",
          "hadoop\\.tmp\\.dir",
          "io\\.(file\\.buffer\\.size|sort\\..*|seqfile\\..*|compression\\.codecs)");

  private HarmlessApi() {}

  /**
   * Returns whether a class or one of its members is on the allowlist.
   *
   * @param owner the internal name of the class
   * @param member the member's name, or an empty string for the class itself
   */
  static boolean has(String owner, String member) {
    return CLASSES.matcher(owner).matches()
        && (member.isEmpty() || !EXCEPTIONS.matcher(owner + "." + member).matches());
  }

  static boolean hasStatic(String owner, String method, String descriptor) {
    return has(owner, method)
        && (!descriptor.endsWith(")V")
            || PROCEDURES.matcher(owner + "." + method + descriptor).matches());
  }

  /**
   * Returns whether a string names a Hadoop setting that could affect later jobs in the same JVM.
   * The string comes from a driver's code, arguments or properties.
   */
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
