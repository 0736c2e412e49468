package dev.partwise.worker.output;

import dev.partwise.worker.driver.classloading.JobClassLoader;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Loads the readers of Avro, Parquet and ORC files, so that they can use a library that only the
 * job's jar has. A library that is on the JVM's class path comes from there.
 */
final class ReaderLoader extends URLClassLoader {
  private static final String READERS = RecordFile.class.getPackageName() + ".";

  /** The loaders are kept, because loading a library takes longer than reading a small file. */
  private static final Map<List<String>, ReaderLoader> BY_CLASS_PATH = new ConcurrentHashMap<>();

  private ReaderLoader(List<String> classPath) {
    super(
        "readers",
        new URL[] {RecordFile.class.getProtectionDomain().getCodeSource().getLocation()},
        RecordFile.class.getClassLoader());
    List.of(JobClassLoader.urls(classPath)).forEach(this::addURL);
  }

  /** Creates a reader that can see the job's class path. */
  static RecordFile create(Class<? extends RecordFile> reader, List<String> classPath) {
    try {
      return BY_CLASS_PATH
          .computeIfAbsent(classPath, ReaderLoader::new)
          .loadClass(reader.getName())
          .asSubclass(RecordFile.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (!name.startsWith(READERS) || name.equals(RecordFile.class.getName())) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded == null ? findClass(name) : loaded;
  }
}
