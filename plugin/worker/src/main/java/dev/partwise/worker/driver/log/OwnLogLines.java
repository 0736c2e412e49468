package dev.partwise.worker.driver.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.worker.driver.classloading.JobClasses;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Passes on what the driver's own code logs, since a driver may give its answer that way. */
final class OwnLogLines {
  private static final Pattern LOGGING =
      Pattern.compile(
          "(javax?|jdk|sun|dev\\.partwise\\.worker|org\\.slf4j|org\\.apache\\.(log4j|logging|commons\\.logging))\\..*");

  private final PrintedLines printed;
  private final String mainClass;

  OwnLogLines(PrintedLines printed, String mainClass) {
    this.printed = printed;
    this.mainClass = mainClass;
  }

  /** Takes a message of Log4j 1, without the layout around it. */
  void message(String text) {
    if (isOwn(callers())) {
      byte[] line = (text + "\n").getBytes(UTF_8);
      printed.keep(line, 0, line.length);
    }
  }

  /** Takes what any logger writes to the console. */
  void written(byte[] bytes, int offset, int length) {
    List<String> callers = callers();
    if (callers.stream().noneMatch(name -> name.startsWith("org.apache.log4j."))
        && isOwn(callers)) {
      printed.keep(bytes, offset, length);
    }
  }

  /** A driver from a library has its own code in that library. */
  private boolean isOwn(List<String> callers) {
    String caller =
        callers.stream().filter(LOGGING.asMatchPredicate().negate()).findFirst().orElse("");
    return callers.stream()
            .anyMatch(
                name ->
                    name.matches(
                        "org\\.(slf4j|apache\\.(log4j|logging))\\..*|java\\.util\\.logging\\..*"))
        && !printed.isInTask()
        && (JobClasses.isInProject(caller)
            || JobClasses.entryOf(caller)
                .filter(entry -> Optional.of(entry).equals(JobClasses.entryOf(mainClass)))
                .isPresent());
  }

  private static List<String> callers() {
    return Stream.of(new Throwable().getStackTrace()).map(StackTraceElement::getClassName).toList();
  }
}
