package dev.partwise.worker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.apache.log4j.Appender;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;

/** Makes Log4j 1, which Hadoop comes with, write to the job's log. The project's settings stay. */
final class Log4j {
  private Log4j() {}

  /** Returns what undoes a driver's own set-up, such as {@code BasicConfigurator.configure()}. */
  static Runnable configure() {
    Logger root = Logger.getRootLogger();
    List<Appender> appenders = new ArrayList<>();
    for (Enumeration<?> all = root.getAllAppenders(); all.hasMoreElements(); ) {
      appenders.add((Appender) all.nextElement());
    }
    Level level = appenders.isEmpty() ? Level.INFO : root.getLevel();
    if (appenders.stream().noneMatch(ConsoleAppender.class::isInstance)) {
      appenders.add(new ConsoleAppender(new PatternLayout("%6r %-5p %c{2}: %m%n")));
    }
    Runnable reset =
        () -> {
          for (Object appender : Collections.list((Enumeration<?>) root.getAllAppenders())) {
            root.removeAppender((Appender) appender);
          }
          appenders.forEach(root::addAppender);
          root.setLevel(level);
        };
    reset.run();
    return reset;
  }
}
