package dev.partwise.worker.log;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;

/** Makes Log4j 1, which Hadoop comes with, write to the job's log. The project's settings stay. */
final class Log4j {

  private Log4j() {}

  static void configure() {
    Logger root = Logger.getRootLogger();
    List<?> appenders = Collections.list((Enumeration<?>) root.getAllAppenders());
    if (appenders.isEmpty()) {
      root.setLevel(Level.INFO);
    }
    if (appenders.stream().noneMatch(ConsoleAppender.class::isInstance)) {
      root.addAppender(new ConsoleAppender(new PatternLayout("%6r %-5p %c{2}: %m%n")));
    }
  }
}
