package dev.partwise.worker.driver.log;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Supplier;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.spi.LoggingEvent;
import org.apache.log4j.varia.NullAppender;
import org.jspecify.annotations.Nullable;

/**
 * Makes Log4j 1, which Hadoop uses, write to the job's log. The project's own Log4j settings are
 * kept.
 */
final class Log4j {

  private Log4j() {}

  /**
   * Adds the Log4j appenders that write to the job's log and capture the driver's own messages.
   *
   * @param listener supplies the receiver of the current driver's log messages, or null if there is
   *     none
   */
  static void configure(Supplier<@Nullable OwnLogLines> listener) {
    Logger root = Logger.getRootLogger();
    List<?> appenders = Collections.list((Enumeration<?>) root.getAllAppenders());
    if (appenders.isEmpty()) {
      root.setLevel(Level.INFO);
    }
    if (appenders.stream().noneMatch(ConsoleAppender.class::isInstance)) {
      root.addAppender(new ConsoleAppender(new PatternLayout("%6r %-5p %c{2}: %m%n")));
    }
    root.addAppender(
        new NullAppender() {
          @Override
          public synchronized void doAppend(LoggingEvent event) {
            OwnLogLines lines = listener.get();
            if (lines != null) {
              lines.message(String.valueOf(event.getRenderedMessage()));
            }
          }
        });
  }
}
