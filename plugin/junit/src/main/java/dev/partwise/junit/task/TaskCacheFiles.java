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
 * A task's cache files, for as long as it runs. A task may open one by its bare name, so each has a
 * copy in the working folder, as in Hadoop's local mode.
 */
final class TaskCacheFiles implements Closeable {
  /** Tests that run in parallel have one working folder, whether in one JVM or in several. */
  private static final ReentrantLock IN_THIS_JVM = new ReentrantLock();

  private final List<Path> copies = new ArrayList<>();
  private @Nullable FileChannel lock;

  /**
   * Puts the files in place, and names them in the task's settings.
   *
   * @param files the content of each, by its name and any {@code #link}
   * @param folder where their addresses lead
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

  @SuppressWarnings("LockNotBeforeTry") // It is held until close.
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
          "A task finds its cache file in the working folder, where "
              + copy
              + " has other content. Move that file away, or give the cache file another name.");
    }
  }
}
