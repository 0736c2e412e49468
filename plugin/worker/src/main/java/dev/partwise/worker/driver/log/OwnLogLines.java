package dev.partwise.worker.driver.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.worker.driver.classloading.JobClasses;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Treats what the driver's own code logs as printed text, because a driver may report its result
 * through a logger.
 */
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

  /** Receives a Log4j 1 message, without its layout, and keeps it if the driver logged it. */
  void message(String text) {
    if (isOwn(callers())) {
      byte[] line = (text + "\n").getBytes(UTF_8);
      printed.keep(line, 0, line.length);
    }
  }

  /**
   * Receives the console output of other logging libraries, and keeps it if the driver logged it.
   */
  void written(byte[] bytes, int offset, int length) {
    List<String> callers = callers();
    if (callers.stream().noneMatch(name -> name.startsWith("org.apache.log4j."))
        && isOwn(callers)) {
      printed.keep(bytes, offset, length);
    }
  }

  /**
   * Returns whether the driver's own code made the logging call. If the driver comes from a
   * library, that library counts as its own code.
   */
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
