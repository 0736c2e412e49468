package dev.partwise.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * Loads the project's classes, and those of its libraries, anew for one job. Hadoop and what it
 * depends on come from the parent, so that they are loaded and compiled once for all jobs.
 */
public final class JobClassLoader extends URLClassLoader {
  /** Stack frames carry this name, which is how the user's frames are told from Hadoop's. */
  static final String NAME = "job";

  /** Methods whose effect on a JVM cannot be undone. */
  private static final List<String> LASTING =
      List.of("addShutdownHook", "setURLStreamHandlerFactory", "setSecurityManager", "loadLibrary");

  private static final Set<String> PROJECT_CLASSES = ConcurrentHashMap.newKeySet();

  static {
    registerAsParallelCapable();
  }

  private static volatile boolean changedJvm;

  private final boolean strict;

  JobClassLoader(List<String> classPath) throws MalformedURLException {
    this(classPath, false);
  }

  private JobClassLoader(List<String> classPath, boolean strict) throws MalformedURLException {
    super(NAME, urls(classPath), getSystemClassLoader());
    this.strict = strict;
  }

  /** Returns a loader that has none of the project's classes but those on {@code classPath}. */
  public static JobClassLoader forTask(List<String> classPath) throws MalformedURLException {
    return new JobClassLoader(classPath, true);
  }

  /** Whether a class of this name came from one of the project's folders, not from a library. */
  public static boolean isProjectClass(String name) {
    return PROJECT_CLASSES.contains(name);
  }

  /** Whether a class was loaded that may have changed the JVM for good. */
  static boolean mayHaveChangedJvm() {
    return changedJvm;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      String file = name.replace('.', '/') + ".class";
      URL own = name.startsWith("java.") ? null : findResource(file);
      // Old libraries bring copies of the JDK's XML classes, which must not win.
      boolean inJdk =
          own != null
              && own.getProtocol().equals("jar")
              && getPlatformClassLoader().getResource(file) != null;
      // The parent has the project's folders too, for the sake of their resources.
      if (own == null && strict && isProjectClass(name)) {
        throw new ClassNotFoundException(name);
      }
      return own == null || inJdk ? getParent().loadClass(name) : define(name, own);
    }
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL own = findResource(name);
    return own != null ? own : getParent().getResource(name);
  }

  private Class<?> define(String name, URL url) throws ClassNotFoundException {
    try {
      URLConnection connection = url.openConnection();
      byte[] bytes;
      try (InputStream in = connection.getInputStream()) {
        bytes = in.readAllBytes();
      }
      if (LASTING.stream().anyMatch(new String(bytes, ISO_8859_1)::contains)) {
        changedJvm = true;
      }
      URL origin;
      if (connection instanceof JarURLConnection jar) {
        origin = jar.getJarFileURL();
        definePackageOf(name, jar.getManifest(), origin);
      } else {
        origin = folderOf(url);
      }
      if (origin.getPath().endsWith("/") || origin.getPath().endsWith("/" + ClassJar.JOB_JAR)) {
        PROJECT_CLASSES.add(name);
      }
      byte[] code = ExitAgent.isInstalled() ? bytes : ExitRewriter.rewrite(bytes);
      return defineClass(name, code, 0, code.length, new CodeSource(origin, (CodeSigner[]) null));
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  private synchronized void definePackageOf(String name, @Nullable Manifest manifest, URL origin) {
    String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
    if (manifest != null && getDefinedPackage(packageName) == null) {
      definePackage(packageName, manifest, origin);
    }
  }

  private URL folderOf(URL file) {
    return Arrays.stream(getURLs())
        .filter(folder -> file.getPath().startsWith(folder.getPath()))
        .findFirst()
        .orElse(file);
  }

  private static URL[] urls(List<String> classPath) throws MalformedURLException {
    URL[] urls = new URL[classPath.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = Path.of(classPath.get(i)).toUri().toURL();
    }
    return urls;
  }
}
