package dev.partwise.junit.task;

import dev.partwise.junit.workers.TestClassPath;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * Provides a task's distributed cache files while it runs. Each file is also copied to the working
 * directory, as in Hadoop's local mode, because a task may open it by its name alone.
 */
final class TaskCacheFiles implements Closeable {
  /**
   * Tests that run in parallel must take turns to put cache files into the shared working
   * directory. This lock covers the threads of one JVM, and a file lock covers other JVMs.
   */
  private static final ReentrantLock IN_THIS_JVM = new ReentrantLock();

  private final List<Path> copies = new ArrayList<>();
  private @Nullable FileChannel lock;

  /**
   * Writes the cache files and registers them in the task's configuration.
   *
   * @param files each file's content, keyed by its name with an optional {@code #link}
   * @param folder where the files are stored
   */
  void open(Map<String, byte[]> files, Path folder, Configuration conf) throws IOException {
    lock();
    List<String> addresses = new ArrayList<>();
    List<String> localPaths = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      String[] nameAndLink = file.getKey().split("#", 2);
      Path stored = Files.write(folder.resolve(nameAndLink[0]), file.getValue());
      String link = nameAndLink[nameAndLink.length - 1];
      addresses.add(stored.toUri() + (nameAndLink.length > 1 ? "#" + link : ""));
      localPaths.add(stored.toString());
      copyToWorkingFolder(Path.of(link).toAbsolutePath(), file.getValue());
    }
    conf.setStrings(MRJobConfig.CACHE_FILES, addresses.toArray(String[]::new));
    conf.setStrings(MRJobConfig.CACHE_LOCALFILES, localPaths.toArray(String[]::new));
  }

  @Override
  public void close() throws IOException {
    FileChannel held = lock;
    try (held) {
      for (Path copy : copies) {
        Files.deleteIfExists(copy);
      }
    } finally {
      if (IN_THIS_JVM.isHeldByCurrentThread()) {
        IN_THIS_JVM.unlock();
      }
    }
  }

  @SuppressWarnings("LockNotBeforeTry") // The lock is released in close().
  private void lock() throws IOException {
    IN_THIS_JVM.lock();
    Path target = Files.createDirectories(TestClassPath.layout().target());
    lock =
        FileChannel.open(
            target.resolve(".hadoop-junit-cache-files"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE);
    lock.lock();
  }

  private void copyToWorkingFolder(Path copy, byte[] content) throws IOException {
    if (Files.notExists(copy, LinkOption.NOFOLLOW_LINKS)) {
      copies.add(Files.write(copy, content, StandardOpenOption.CREATE_NEW));
    } else if (!Files.isRegularFile(copy) || !Arrays.equals(Files.readAllBytes(copy), content)) {
      throw new IllegalStateException(
          "The cache file must be copied to the working directory, but "
              + copy
              + " already exists with other content. Move that file away, or give the cache file another name.");
    }
  }
}
