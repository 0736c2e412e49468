package dev.partwise.maven.add;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the driver's arguments that name files of the project, and prefixes them with <code>
 * ${project.basedir}/</code>. This is needed because a job runs in a different working directory,
 * where a relative path would not be found.
 *
 * @param base the folder of the module that gets the job
 * @param start the folder in which Maven was started
 */
public record ProjectFiles(Path base, Path start) {
  /**
   * A whole argument, or a path within one such as {@code -Dstop.words=a.txt} or {@code
   * a.txt,b.txt#alias}.
   */
  private static final Pattern PATH = Pattern.compile("(?<=^|[=,])[^=,#{}]+(?=$|[,#])");

  public NewJob locateIn(NewJob job) {
    return job.args() == null
        ? job
        : new NewJob(
            job.id(),
            job.mainClass(),
            job.args().stream().map(this::locateIn).toList(),
            job.input());
  }

  private String locateIn(String argument) {
    return PATH.matcher(argument)
        .replaceAll(found -> Matcher.quoteReplacement(located(found.group())));
  }

  private String located(String text) {
    try {
      // Treat an argument as a folder only if it contains a slash. A plain word such as "sum"
      // is more likely an option, even if a folder has that name.
      boolean mayBeFolder = text.contains("/") || text.contains(File.separator);
      return Stream.of(start, base)
          .map(folder -> folder.resolve(text).normalize())
          .filter(path -> path.startsWith(base) && !path.equals(base))
          .filter(path -> Files.isRegularFile(path) || (mayBeFolder && Files.isDirectory(path)))
          .findFirst()
          .map(
              path ->
                  "${project.basedir}/"
                      + base.relativize(path).toString().replace(File.separatorChar, '/')
                      + (text.endsWith("/") ? "/" : ""))
          .orElse(text);
    } catch (InvalidPathException e) {
      return text;
    }
  }
}
