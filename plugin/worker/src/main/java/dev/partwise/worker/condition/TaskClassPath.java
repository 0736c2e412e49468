package dev.partwise.worker.condition;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.driver.log.WorkingFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.v2.util.MRApps;
import org.apache.hadoop.util.ApplicationClassLoader;
import org.apache.hadoop.util.RunJar;
import org.apache.hadoop.util.StringUtils;

/**
 * The entries that a job adds to the class path of its tasks, in the order that {@code MRApps} uses
 * on YARN.
 *
 * @param isAhead whether these entries take precedence over Hadoop's
 * @param systemClasses the classes that are always loaded from Hadoop's class path, if {@code
 *     mapreduce.job.classloader} is on
 */
record TaskClassPath(List<String> entries, boolean isAhead, List<String> systemClasses) {
  private static final Pattern IN_THE_CONTAINER =
      Pattern.compile("(?:\\$PWD|%PWD%|\\{\\{PWD}})/(.+)");

  /** Unpacks the job's jar into a new folder below {@code scratch}, as a node manager would. */
  static TaskClassPath of(JobConf conf, Path scratch) throws IOException {
    Path container = Files.createTempDirectory(Files.createDirectories(scratch), "container");
    if (conf.getJar() != null) {
      // Copy the jar, because Hadoop deletes its own copy when the job ends, and the checks still
      // need the classes after that.
      Path folder = Files.createDirectories(container.resolve(MRJobConfig.JOB_JAR));
      Path jar =
          Files.copy(
              Path.of(new org.apache.hadoop.fs.Path(conf.getJar()).toUri().getPath()),
              folder.resolve(MRJobConfig.JOB_JAR));
      RunJar.unJar(jar.toFile(), folder.toFile(), conf.getJarUnpackPattern());
    }
    Map<String, String> environment = new HashMap<>();
    MRApps.setClasspath(environment, conf);
    boolean hasOwnLoader = environment.containsKey("APP_CLASSPATH");
    List<String> words =
        List.of(
            requireNonNull(environment.get(hasOwnLoader ? "APP_CLASSPATH" : "CLASSPATH"))
                .split("<CPS>|" + File.pathSeparator));
    Set<String> entries = new LinkedHashSet<>();
    for (String word : words) {
      Matcher cached = IN_THE_CONTAINER.matcher(word);
      if (word.startsWith(MRJobConfig.JOB_JAR + "/")) {
        entries.addAll(matches(container, word));
      } else if (cached.matches()) {
        entries.addAll(
            cached.group(1).equals("*")
                ? jarsAmong(CacheLinks.of(conf).stream())
                : matches(WorkingFolder.PATH, cached.group(1)));
      }
    }
    String[] named = conf.getTrimmedStrings(MRJobConfig.MAPREDUCE_JOB_CLASSLOADER_SYSTEM_CLASSES);
    return new TaskClassPath(
        List.copyOf(entries),
        // The job's entries are ahead of Hadoop's if the job's jar is second on the class path.
        // The first entry is always the container's working folder.
        words.get(1).startsWith(MRJobConfig.JOB_JAR),
        hasOwnLoader
            ? List.of(
                named.length > 0
                    ? named
                    : StringUtils.getTrimmedStrings(ApplicationClassLoader.SYSTEM_CLASSES_DEFAULT))
            : List.of());
  }

  private static List<String> matches(Path folder, String word) throws IOException {
    if (word.endsWith("/*")) {
      return jarsAmong(
          Folders.entries(folder.resolve(word.substring(0, word.length() - 2))).stream());
    }
    return Stream.of(folder.resolve(word)).filter(Files::exists).map(Path::toString).toList();
  }

  private static List<String> jarsAmong(Stream<Path> files) {
    return files
        .filter(Files::isRegularFile)
        .map(Path::toString)
        .filter(name -> name.matches("(?s).*\\.(jar|JAR)"))
        .toList();
  }
}
