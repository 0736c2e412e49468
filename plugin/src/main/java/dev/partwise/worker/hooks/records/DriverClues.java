package dev.partwise.worker.hooks.records;

import dev.partwise.model.Clue;
import dev.partwise.model.DriverEnd;
import dev.partwise.wording.Words;
import dev.partwise.worker.classloading.MethodCode;
import dev.partwise.worker.code.MemberUse;
import java.io.File;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Explains the errors that follow from what a driver was given, or has done. */
public final class DriverClues {
  private static final Pattern INDEX =
      Pattern.compile(".*IndexOutOfBoundsException: Index (\\d+) out of bounds for length (\\d+)");
  private static final Pattern FRAME = Pattern.compile("(.+)\\.(main|run)\\(.*:(\\d+)\\)");

  private DriverClues() {}

  /** Finds a driver that has asked for an argument that it did not get. */
  public static List<Clue> of(DriverEnd end, List<String> args) {
    if (!(end instanceof DriverEnd.Threw threw)) {
      return List.of();
    }
    Matcher index = INDEX.matcher(threw.thrown().root().toString());
    Matcher frame = FRAME.matcher(String.valueOf(threw.thrown().userFrame()));
    if (!index.matches()
        || !frame.matches()
        || !threw.thrown().root().type().contains("Array")
        || !List.of(args.size(), withoutHadoopsOptions(args))
            .contains(Integer.parseInt(index.group(2)))
        || hasOtherArrays(frame)) {
      return List.of();
    }
    return List.of(
        new Clue.Explanation(
            "ArrayIndexOutOfBounds",
            "The driver reads args[%s], and got %s%s. List them all in the job's <args>, as in <args><arg>{input}</arg><arg>{output}</arg><arg>...</arg></args>, or in -Dhadoop.args."
                .formatted(
                    index.group(1),
                    Words.count(args.size(), "argument"),
                    args.isEmpty() ? "" : ": " + Words.commandLine(args))));
  }

  /** Takes the frame that has opened {@code _SUCCESS}, the last file to be read. */
  static Clue readMarker(String frame) {
    return new Clue.Explanation(
        "_SUCCESS|(EOF|NullPointer|NumberFormat|NoSuchElement|IndexOutOfBounds)Exception.*\\nat "
            + Pattern.quote(frame.substring(0, frame.indexOf('('))),
        frame
            + " reads _SUCCESS, an empty marker that Hadoop puts beside the data. List only part-*, with globStatus or a PathFilter.");
  }

  static Clue namesJar(String jar) {
    return new Clue.Explanation(
        "(FileNotFound|NoSuchFile)Exception: [^\\n]*"
            + Pattern.quote(new File(jar).getName())
            + "(?!!)",
        "The job's jar is set to "
            + jar
            + ", which does not exist. Call job.setJarByClass with one of the job's classes, in place of setJar.");
  }

  private static int withoutHadoopsOptions(List<String> args) {
    int at = 0;
    while (at < args.size() && args.get(at).matches("-(D.*|conf|fs|jt|files|libjars|archives)")) {
      at += args.get(at).matches("-D.+") ? 1 : 2;
    }
    return args.size() - at;
  }

  /**
   * Whether the method has got an array from anything but Hadoop's parser of options, by the line
   * that failed.
   */
  private static boolean hasOtherArrays(Matcher frame) {
    return MethodCode.of(Thread.currentThread().getContextClassLoader())
        .named(frame.group(1), frame.group(2))
        .stream()
        .flatMap(method -> MemberUse.in(method).stream())
        .anyMatch(
            use ->
                use.line() <= Integer.parseInt(frame.group(3))
                    && use.descriptor().matches("(.*\\))?\\[.*")
                    && !use.calls("getRemainingArgs")
                    && !use.name().startsWith("$SwitchMap"));
  }
}
