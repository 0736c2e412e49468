package dev.partwise.worker.driver.log;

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

/**
 * Sends Hadoop's log, and everything that a driver prints, to the {@code job.log} of the current
 * job.
 */
public final class JobLog {
  private static final LogFile FILE = new LogFile();
  private static final PrintStream LOG = new PrintStream(new Logged(), false, UTF_8);

  /**
   * Captures the driver's own log messages. It is null unless the POM has a check on what the
   * driver prints.
   */
  private static volatile @Nullable OwnLogLines own;

  /** The stream that loggers write to. */
  private static final class Logged extends OutputStream {
    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      FILE.write(bytes, offset, length);
      OwnLogLines lines = own;
      if (lines != null) {
        lines.written(bytes, offset, length);
      }
    }
  }

  private JobLog() {}

  public static JobLog install() {
    // Initialize logging now, while System.out and System.err are the log's stream. Console
    // appenders keep that stream even after System.out is replaced for a driver. The worker
    // can thus tell log output from what the driver prints.
    System.setOut(LOG);
    System.setErr(LOG);
    System.setProperty("org.slf4j.simpleLogger.cacheOutputStream", "true");
    LoggerFactory.getLogger(JobLog.class).debug("Logging is set up");
    try {
      Log4j.configure(() -> own);
    } catch (LinkageError e) {
      // Log4j 1 is absent, so the project uses another logging library with its own settings.
    }
    return new JobLog();
  }

  public static void stackTrace(String heading, Throwable thrown) {
    LOG.print(heading + ": ");
    thrown.printStackTrace(LOG);
  }

  /**
   * Starts logging to {@code file}.
   *
   * @param copy a second file for what the driver itself prints or logs, or null
   */
  public Session open(Path file, @Nullable Path copy, String mainClass, BooleanSupplier inTask)
      throws IOException {
    FILE.open(file);
    PrintedLines printed =
        new PrintedLines(
            FILE,
            copy == null
                ? OutputStream.nullOutputStream()
                : new BufferedOutputStream(Files.newOutputStream(copy)),
            inTask);
    own = copy == null ? null : new OwnLogLines(printed, mainClass);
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

      own = null;
      printed.close();
      FILE.finish();
    }
  }
}
