package dev.partwise.goal.watch;

import java.io.BufferedReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/**
 * Collects the saved files and the keyboard commands that have arrived since {@code hadoop:watch}
 * last started the jobs.
 */
final class Requests {
  /**
   * The file changes and keyboard commands that have arrived since the jobs last started.
   *
   * @param everything whether all jobs must run, regardless of which files changed
   */
  record Request(Set<Path> changed, boolean everything, boolean quit) {}

  private final Set<Path> changed = new TreeSet<>();
  private boolean everything;
  private boolean quit;

  synchronized void saved(Set<Path> files) {
    changed.addAll(files);
    notifyAll();
  }

  /** Reads the keyboard: {@code q} quits, and any other line reruns the jobs. */
  void listenTo(Reader keyboard) {
    Thread listener =
        new Thread(
            () -> new BufferedReader(keyboard).lines().forEach(this::typed), "partwise-keyboard");
    listener.setDaemon(true);
    listener.start();
  }

  /**
   * Throws if the user has saved a file or typed a command since the jobs started. This aborts the
   * running jobs, whose results would be out of date.
   */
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
