package dev.partwise.worker.driver.classloading;

import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Loads the worker's readers of Avro, Parquet and ORC files together with the project's libraries.
 * The JVM of a run from a jar may lack those libraries, and the jar may have relocated them.
 */
public final class ReaderLoader extends JobClassLoader {
  /** The loaders are kept, because loading a library takes longer than reading a small file. */
  private static final Map<List<String>, ReaderLoader> BY_LIBRARIES = new ConcurrentHashMap<>();

  private final Class<?> contract;

  private ReaderLoader(List<String> libraries, Class<?> contract) {
    super(libraries, LibraryCopies.NONE);
    this.contract = contract;
  }

  /**
   * Creates a reader from a new copy of its package.
   *
   * @param contract the reader's interface, which is the only type of that package that is not
   *     copied
   * @param libraries the class path entries that come before the JVM's own
   */
  public static <T> T create(Class<T> contract, Class<? extends T> reader, List<String> libraries) {
    ReaderLoader loader =
        BY_LIBRARIES.computeIfAbsent(libraries, entries -> new ReaderLoader(entries, contract));
    try {
      return contract.cast(loader.loadClass(reader.getName()).getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  boolean prefersHadoops(String name, URL own) {
    return !LibraryCopies.ALL.includes(name);
  }

  @Override
  boolean hidesTheProject() {
    return false;
  }

  @Override
  boolean copies(String name) {
    return packageOf(name).equals(contract.getPackageName()) && !name.equals(contract.getName());
  }
}
