package dev.partwise.worker.driver.classloading;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/**
 * Loads a fresh copy of the project's classes and libraries for one job or one task. Hadoop and its
 * dependencies come from the parent loader, so that they are loaded and JIT-compiled only once.
 */
public class JobClassLoader extends URLClassLoader {

  /**
   * Caches the names of resources that the parent loader lacks. Every task asks for resource
   * bundles for its counters, and each miss would search all jars.
   */
  private static final Set<String> ABSENT = ConcurrentHashMap.newKeySet();

  private static final int MOST_ABSENT = 1_000;

  /**
   * Caches where the JVM's class path has each class that was copied, since a search tries every
   * jar.
   */
  private static final Map<String, URL> ON_THE_CLASS_PATH = new ConcurrentHashMap<>();

  private static final Set<String> JDK_PACKAGES = new HashSet<>();

  static {
    registerAsParallelCapable();
    for (Module module : ModuleLayer.boot().modules()) {
      JDK_PACKAGES.addAll(module.getPackages());
    }
  }

  private final List<String> classPath;
  private final LibraryCopies copies;
  private final boolean lacksFolders;
  private final OpenJars jars = new OpenJars();

  private final Set<String> defined = ConcurrentHashMap.newKeySet();

  /**
   * Creates a loader.
   *
   * @param classPath the only entries from which this loader loads the project's classes
   * @param copies the classes on Hadoop's class path that this loader also loads itself
   */
  public JobClassLoader(List<String> classPath, LibraryCopies copies) {
    this(classPath, copies, getSystemClassLoader());
  }

  JobClassLoader(List<String> classPath, LibraryCopies copies, ClassLoader parent) {
    super("job", urls(classPath), parent);
    this.classPath = classPath;
    this.copies = copies;
    this.lacksFolders = classPath.stream().noneMatch(entry -> new File(entry).isDirectory());
  }

  /** Returns a new loader with the same class path, which has loaded no classes yet. */
  public JobClassLoader again() {
    return new JobClassLoader(classPath, copies);
  }

  /** Returns the names of the classes that this loader loaded from its own class path. */
  public List<String> loadedClasses() {
    return List.copyOf(defined);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      URL source = name.startsWith("java.") ? null : sourceOf(name);
      return source == null ? getParent().loadClass(name) : define(name, source);
    }
  }

  /**
   * Returns whether Hadoop's version of a class is used even though this loader's class path has
   * the class.
   *
   * @param own the class file on this loader's class path
   */
  boolean prefersHadoops(String name, URL own) throws ClassNotFoundException {
    return false;
  }

  /** Returns whether the project's classes are missing unless this loader's own jars have them. */
  boolean hidesTheProject() {
    return lacksFolders;
  }

  /** Returns whether this loader loads its own copy of a class on Hadoop's class path. */
  boolean copies(String name) {
    return copies.includes(name);
  }

  /**
   * Returns the class file from which this loader defines a class, or null if the parent should
   * load the class.
   */
  private @Nullable URL sourceOf(String name) throws ClassNotFoundException {
    String file = JobClasses.fileOf(name);
    URL own = findResource(file);
    if (own != null && !prefersHadoops(name, own)) {
      // Some old libraries bundle copies of the JDK's XML classes. Prefer the JDK's.
      if (own.getProtocol().equals("jar") && isInTheJdk(name)) {
        return null;
      }
      defined.add(name);
      return own;
    }
    // The project's class is not on this loader's class path, so report it as missing, as on
    // a cluster where a task lacks the job's jar. The parent loader must not be asked,
    // because it would find the class.
    if (own == null && hidesTheProject() && JobClasses.isInProject(name)) {
      throw new ClassNotFoundException(name);
    }
    return copies(name) && !isInTheJdk(name)
        ? ON_THE_CLASS_PATH.computeIfAbsent(file, ClassLoader::getSystemResource)
        : null;
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL own = findResource(name);
    if (own != null || ABSENT.contains(name)) {
      return own;
    }
    URL parents = getParent().getResource(name);
    if (parents == null && ABSENT.size() < MOST_ABSENT) {
      ABSENT.add(name);
    }
    return parents;
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    URL url = getResource(name);
    try {
      return url == null ? null : connect(url).getInputStream();
    } catch (IOException e) {
      return null;
    }
  }

  /**
   * Opens a connection without the JVM's jar cache. A cached jar is shared by all loaders, so
   * closing one loader would close the jar for the others.
   */
  private static URLConnection connect(URL url) throws IOException {
    URLConnection connection = url.openConnection();
    connection.setUseCaches(false);
    return connection;
  }

  @Override
  public void close() throws IOException {
    try (jars) {
      super.close();
    }
  }

  private Class<?> define(String name, URL url) throws ClassNotFoundException {
    try {
      URLConnection connection = connect(url);
      if (!(connection instanceof JarURLConnection inAJar)) {
        return define(name, connection.getInputStream(), folderOf(url));
      }
      JarFile jar = jars.at(inAJar.getJarFileURL());
      definePackageOf(name, jar, inAJar.getJarFileURL());
      ZipEntry entry = jar.getEntry(inAJar.getEntryName());
      if (entry == null) {
        throw new ClassNotFoundException(name);
      }
      return define(name, jar.getInputStream(entry), inAJar.getJarFileURL());
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  private Class<?> define(String name, InputStream classFile, URL origin) throws IOException {
    try (classFile) {
      byte[] bytes = classFile.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length, new CodeSource(origin, (CodeSigner[]) null));
    }
  }

  /** Defines a class's package from the manifest of its jar. */
  private synchronized void definePackageOf(String name, JarFile jar, URL origin)
      throws IOException {
    if (getDefinedPackage(packageOf(name)) == null && jar.getManifest() != null) {
      definePackage(packageOf(name), jar.getManifest(), origin);
    }
  }

  private static boolean isInTheJdk(String name) {
    return JDK_PACKAGES.contains(packageOf(name))
        && getPlatformClassLoader().getResource(JobClasses.fileOf(name)) != null;
  }

  public static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }

  private URL folderOf(URL file) {
    return Arrays.stream(getURLs())
        .filter(folder -> file.getPath().startsWith(folder.getPath()))
        .findFirst()
        .orElse(file);
  }

  static URL[] urls(List<String> classPath) {
    URL[] urls = new URL[classPath.size()];
    try {
      for (int i = 0; i < urls.length; i++) {
        urls[i] = Path.of(classPath.get(i)).toUri().toURL();
      }
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
    return urls;
  }
}
