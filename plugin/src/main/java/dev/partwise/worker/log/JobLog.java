package dev.partwise.worker.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Sends Hadoop's log, and all that a driver prints, to the {@code job.log} of the current job. */
public final class JobLog {
  private static final LogFile FILE = new LogFile();
  private static final PrintStream LOG = new PrintStream(FILE, false, UTF_8);

  private JobLog() {}

  public static JobLog install() {
    // Console appenders keep the stream that they find now, which tells the log from printing.
    System.setOut(LOG);
    System.setErr(LOG);
    System.setProperty("org.slf4j.simpleLogger.cacheOutputStream", "true");
    LoggerFactory.getLogger(JobLog.class).debug("Logging is set up");
    try {
      Log4j.configure();
    } catch (LinkageError e) {
      // The project logs through something else, by its own settings.
    }
    return new JobLog();
  }

  public static void stackTrace(String heading, Throwable thrown) {
    LOG.print(heading + ": ");
    thrown.printStackTrace(LOG);
  }

  /** Also writes what the driver itself prints to {@code copy}, unless that is null. */
  public Session open(Path file, @Nullable Path copy, BooleanSupplier inTask) throws IOException {
    FILE.open(file);
    PrintedLines printed =
        new PrintedLines(
            FILE,
            copy == null
                ? OutputStream.nullOutputStream()
                : new BufferedOutputStream(Files.newOutputStream(copy)),
            inTask);
    PrintStream stream = new PrintStream(printed, false, UTF_8);
    System.setOut(stream);
    System.setErr(stream);
    return new Session(printed);
  }

  /** The log of one job. */
  public static final class Session implements Closeable {
    private final PrintedLines printed;

    private Session(PrintedLines printed) {
      this.printed = printed;
    }

    public List<String> printed() {
      return printed.last();
    }

    @Override
    public void close() throws IOException {
      System.setOut(LOG);
      System.setErr(LOG);

      printed.close();
      FILE.finish();
    }
  }
}
