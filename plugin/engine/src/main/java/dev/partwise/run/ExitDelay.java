package dev.partwise.run;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Keeps this JVM from exiting, as after Ctrl-C, during a short step that must not be cut off. */
final class ExitDelay implements AutoCloseable {
  private static final long MOST_SECONDS = 10;

  private final CompletableFuture<Boolean> done = new CompletableFuture<>();
  private final Thread shutdownHook =
      new Thread(
          () -> done.completeOnTimeout(false, MOST_SECONDS, TimeUnit.SECONDS).join(), "delay-exit");

  /** Begins the step, or throws if the JVM is already exiting. */
  ExitDelay() throws IOException {
    try {
      Runtime.getRuntime().addShutdownHook(shutdownHook);
    } catch (IllegalStateException e) {
      throw new IOException("The build was interrupted", e);
    }
  }

  @Override
  public void close() {
    done.complete(true);
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException e) {
      // The JVM began to exit during the step, and the hook now lets it.
    }
  }
}
