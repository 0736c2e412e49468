package dev.partwise.goal.watch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Properties;

/**
 * Gives files an old modification time during one compilation, to force the compiler to rewrite
 * them. Files that it does not rewrite get their original times back, because later builds rely on
 * those times.
 */
final class BackdatedFiles implements AutoCloseable {
  /** A time so old that the compiler treats the file as stale, whatever the time of its source. */
  private static final FileTime LONG_AGO = FileTime.from(Instant.parse("1990-01-01T00:00:00Z"));

  private final Path ownDates;
  private final Thread onExit = new Thread(this::restoreOnExit, "partwise-dates");
  private boolean isExiting;

  /**
   * Creates an instance, and restores any modification times that an earlier build backdated and
   * could not restore because it was killed.
   *
   * @param ownDates the file in which the original times are saved during the compilation
   */
  BackdatedFiles(Path ownDates) throws IOException {
    this.ownDates = ownDates;
    restore();
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  static boolean isUnwritten(Path file) throws IOException {
    return Files.exists(file) && Files.getLastModifiedTime(file).equals(LONG_AGO);
  }

  synchronized void backdate(List<Path> files) throws IOException {
    if (files.isEmpty() || isExiting) {
      return;
    }
    Properties dates = new Properties();
    for (Path file : files) {
      dates.setProperty(file.toString(), Files.getLastModifiedTime(file).toInstant().toString());
    }
    Files.createDirectories(ownDates.resolveSibling(""));
    Path draft = ownDates.resolveSibling(ownDates.getFileName() + ".draft");
    try (OutputStream out = Files.newOutputStream(draft)) {
      dates.store(out, null);
    }
    Files.move(draft, ownDates, StandardCopyOption.ATOMIC_MOVE);
    for (Path file : files) {
      Files.setLastModifiedTime(file, LONG_AGO);
    }
  }

  @Override
  public void close() throws IOException {
    restore();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException e) {
      // The JVM is shutting down, so the hook cannot be removed. That is harmless, because the
      // times are already restored.
    }
  }

  private synchronized void restoreOnExit() {
    isExiting = true;
    try {
      restore();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private synchronized void restore() throws IOException {
    if (!Files.exists(ownDates)) {
      return;
    }
    Properties dates = new Properties();
    try (InputStream in = Files.newInputStream(ownDates)) {
      dates.load(in);
    }
    for (String name : dates.stringPropertyNames()) {
      Path file = Path.of(name);
      if (isUnwritten(file)) {
        Files.setLastModifiedTime(file, FileTime.from(Instant.parse(dates.getProperty(name))));
      }
    }
    Files.delete(ownDates);
  }
}
