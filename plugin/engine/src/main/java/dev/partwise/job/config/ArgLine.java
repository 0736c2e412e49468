package dev.partwise.job.config;

import dev.partwise.job.ConfigurationException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Splits {@code argLine} into JVM options as Surefire does. Surefire's JVM starts in the project's
 * folder but a worker JVM does not, so relative paths into the project are made absolute.
 *
 * @param base the project's folder
 */
public record ArgLine(Path base) {

  private static final Pattern IN_FILE =
      Pattern.compile(
          "#.*|(?:\"(?:\\\\(?s:.)|[^\"\\\\])*+\"|'(?:\\\\(?s:.)|[^'\\\\])*+'|[^\\s\"'#])++");

  private static final Pattern QUOTED_IN_FILE =
      Pattern.compile("([\"'])((?:\\\\.|(?!\\1)[^\\\\])*+)\\1", Pattern.DOTALL);

  /**
   * Matches a JVM option that takes a path. The groups are the text before the path, the path, and
   * the rest.
   */
  private static final Pattern PATH_OPTION =
      Pattern.compile(
          "(-javaagent:|-agentpath:|-Xbootclasspath/a:|-Xloggc:|-XX:\\w*(?:Path|File|Flags)="
              + "|-Djava\\.(?:io\\.tmpdir|library\\.path)=)([^=]+)(.*)");

  /**
   * Matches any other value that may be a path, as in {@code -Dconfig=file:conf/a.xml} or {@code
   * destfile=...}.
   */
  private static final Pattern VALUE = Pattern.compile("(?<==|=file:)(?!file:)[^=,:]+");

  public List<String> split(String line) throws IOException {
    List<String> arguments = new ArrayList<>();
    for (String word : words(line)) {
      if (word.startsWith("@") && !word.startsWith("@@")) {
        arguments.addAll(fileWords(word.substring(1)));
      } else {
        arguments.add(word);
      }
    }
    return arguments.stream().map(this::anchor).toList();
  }

  /**
   * Splits the line at white space outside quotes. A backslash escapes a following quote, and is
   * itself kept in the word.
   */
  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    char quote = 0;
    char previous = 0;
    for (char next : (line.replaceAll("\\s", " ") + " ").toCharArray()) {
      if (previous != '\\' && (quote == 0 ? next == '"' || next == '\'' : next == quote)) {
        quote = quote == 0 ? next : 0;
      } else if (next == ' ' && quote == 0) {
        words.add(word.toString());
        word.setLength(0);
      } else {
        word.append(next);
      }
      previous = next;
    }
    if (quote != 0) {
      throw new ConfigurationException("argLine has a " + quote + " that is never closed: " + line);
    }
    words.removeIf(String::isEmpty);
    return words;
  }

  /**
   * Reads the options in an {@code @file} argument. This is done here because the {@code java}
   * launcher does not expand an argument file inside another argument file.
   */
  private List<String> fileWords(String name) throws IOException {
    Path file = base.resolve(name);
    if (!Files.isRegularFile(file)) {
      throw new ConfigurationException(
          "argLine names the argument file " + file + ", which does not exist.");
    }
    return IN_FILE
        .matcher(Files.readString(file, Charset.forName(System.getProperty("native.encoding"))))
        .results()
        .map(MatchResult::group)
        .filter(word -> !word.startsWith("#"))
        .map(
            word ->
                QUOTED_IN_FILE
                    .matcher(word)
                    .replaceAll(text -> Matcher.quoteReplacement(unescape(text.group(2)))))
        .toList();
  }

  private static String unescape(String quoted) {
    return Pattern.compile("\\\\(\\R\\s*|.)")
        .matcher(quoted)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1).matches("[nrtf]")
                        ? escape.group().translateEscapes()
                        : escape.group(1).replaceFirst("^\\R\\s*", "")));
  }

  private String anchor(String argument) {
    Matcher option = PATH_OPTION.matcher(argument);
    if (!option.matches()) {
      return anchorValues(argument);
    }
    String paths =
        Stream.of(option.group(2).split(File.pathSeparator, -1))
            .map(this::absolute)
            .collect(Collectors.joining(File.pathSeparator));
    return option.group(1) + paths + anchorValues(option.group(3));
  }

  private String anchorValues(String text) {
    return VALUE
        .matcher(text)
        .replaceAll(
            value ->
                Matcher.quoteReplacement(
                    isInProject(value.group()) ? absolute(value.group()) : value.group()));
  }

  /**
   * Whether a value in a JVM option is a relative path into the project. A single word such as
   * {@code target} may not be meant as a path. It counts as a path only if the project has a
   * regular file of that name.
   */
  private boolean isInProject(String value) {
    String first = value.split("[/\\\\]", 2)[0];
    File named = new File(base.toFile(), first);
    return !first.isEmpty() && (first.equals(value) ? named.isFile() : named.isDirectory());
  }

  private String absolute(String path) {
    return new File(path).isAbsolute() ? path : new File(base.toFile(), path).getPath();
  }
}
