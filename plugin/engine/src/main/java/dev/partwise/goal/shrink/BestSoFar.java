package dev.partwise.goal.shrink;

import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the files of the smallest input found so far, and saves them if the user presses Ctrl-C.
 * The files are written in advance, because Hadoop's compression codecs cannot be started while
 * Maven shuts down.
 */
final class BestSoFar implements AutoCloseable {
  private final NewSample sample;
  private final NextCommands commands;
  private final Path folder;
  private final Consumer<String> console;
  private final Thread hook = new Thread(this::saveAfterInterrupt, "save-shrunk-input");

  /**
   * The size of the input in {@code folder}, such as "12 lines". It is null until an input has been
   * stored there.
   */
  private @Nullable String amount;

  private boolean finished;

  BestSoFar(NewSample sample, NextCommands commands, Path folder, Consumer<String> console) {
    this.sample = sample;
    this.commands = commands;
    this.folder = folder;
    this.console = console;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /**
   * Moves the files of a smaller input into this object's folder, where they replace the previous
   * best input.
   *
   * @param size the size of the new input, such as "12 lines"
   */
  synchronized void replaceWith(Path part, String size) throws IOException {
    amount = null;
    Folders.delete(folder);
    Files.move(part, folder);
    amount = size;
  }

  /** Writes the smallest input found so far as the new sample (a job's test input). */
  synchronized void save(boolean isSmallest) throws IOException {
    if (finished) {
      throw new InterruptedIOException("The build was interrupted");
    }
    finished = true;
    sample.store(folder, isSmallest, commands::toContinueFrom);
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // Maven is shutting down. Save the files now, because the caller is about to delete them
      // and the shutdown hook may not have run yet.
      saveAfterInterrupt();
    }
  }

  private synchronized void saveAfterInterrupt() {
    if (finished) {
      return;
    }
    if (amount == null) {
      finished = true;
      console.accept(
          "Shrinking was interrupted before it found a smaller input. Nothing was written.");
      return;
    }
    try {
      save(false);
      console.accept(
          "Shrinking was interrupted. Wrote the smallest input so far, "
              + amount
              + ", to "
              + sample.layout().show(sample.input())
              + ". These lines are real data. Read them before you commit them.");
    } catch (IOException | ConfigurationException e) {
      console.accept("Interrupted. " + e.getMessage());
    }
  }
}
