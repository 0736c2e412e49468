package dev.partwise.goal.watch;

import java.io.BufferedReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/** What the user has asked for since the last round, by saving files or by typing. */
final class Requests {
  /**
   * All that has come together.
   *
   * @param everything whether all jobs are to run, whatever has changed
   */
  record Request(Set<Path> changed, boolean everything, boolean quit) {}

  private final Set<Path> changed = new TreeSet<>();
  private boolean everything;
  private boolean quit;

  synchronized void saved(Set<Path> files) {
    changed.addAll(files);
    notifyAll();
  }

  /** Takes {@code q} for the end, and any other line for a rerun. Their end is neither. */
  void listenTo(Reader keyboard) {
    Thread listener =
        new Thread(
            () -> new BufferedReader(keyboard).lines().forEach(this::typed), "partwise-keyboard");
    listener.setDaemon(true);
    listener.start();
  }

  /** Ends the round that is under way, if anything has been asked for since it began. */
  synchronized void checkNone() throws Superseded {
    if (any()) {
      throw new Superseded();
    }
  }

  synchronized Request await() throws InterruptedException {
    while (!any()) {
      wait();
    }
    Request request = new Request(new TreeSet<>(changed), everything, quit);
    changed.clear();
    everything = false;
    return request;
  }

  private synchronized void typed(String line) {
    boolean isQuit = line.strip().equalsIgnoreCase("q");
    quit |= isQuit;
    everything |= !isQuit;
    notifyAll();
  }

  synchronized boolean any() {
    return everything || quit || !changed.isEmpty();
  }
}
