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
 * The files are ready on disk, because Hadoop's codecs cannot be started while Maven shuts down.
 */
final class BestSoFar implements AutoCloseable {
  private final NewSample sample;
  private final NextCommands commands;
  private final Path folder;
  private final Consumer<String> console;
  private final Thread hook = new Thread(this::saveAfterInterrupt, "save-shrunk-input");

  /** The size of the input in {@code folder} in words, or null if there is none. */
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
   * Moves a folder's files here, in place of the previous best input.
   *
   * @param size such as "12 lines"
   */
  synchronized void replaceWith(Path part, String size) throws IOException {
    amount = null;
    Folders.delete(folder);
    Files.move(part, folder);
    amount = size;
  }

  /** Writes the best input as the new sample. */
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
      // The caller is about to delete the files, and the hook may not have saved them yet.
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
