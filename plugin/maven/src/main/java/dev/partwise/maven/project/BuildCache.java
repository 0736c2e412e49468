package dev.partwise.maven.project;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.PlexusContainer;
import org.codehaus.plexus.component.repository.exception.ComponentLookupException;

/**
 * Queries Maven's build cache extension, because only the extension knows which files its includes,
 * globs and excludes select. It is called through reflection, since a plugin cannot see an
 * extension's classes.
 */
record BuildCache(ClassLoader classes, PlexusContainer container) {
  private static final String PACKAGE = "org.apache.maven.buildcache.";
  private static final String CONFIG = "xml.CacheConfig";

  private interface Lookup<T> {
    T find() throws ComponentLookupException;
  }

  /** Returns the extension, if this build has loaded it. */
  static Optional<BuildCache> of(PlexusContainer container) throws ComponentLookupException {
    return inAllRealms(
            () -> List.copyOf(container.lookupList(AbstractMavenLifecycleParticipant.class)))
        .stream()
        .map(Object::getClass)
        .filter(type -> type.getName().startsWith(PACKAGE))
        .findFirst()
        .map(type -> new BuildCache(type.getClassLoader(), container));
  }

  /**
   * Returns whether the cache may skip this execution in a later build in which none of the
   * module's inputs has changed.
   */
  boolean maySkip(MavenProject project, MojoExecution execution)
      throws ReflectiveOperationException, ComponentLookupException {
    Properties properties = project.getProperties();
    return Boolean.parseBoolean(properties.getProperty("maven.build.cache.enabled", "true"))
        && !Boolean.parseBoolean(properties.getProperty("maven.build.cache.skipCache"))
        && call(component(CONFIG), "initialize").toString().equals("INITIALIZED")
        && call(component("CacheController"), "isForcedExecution", project, execution)
            .equals(false);
  }

  /** Returns the files that went into the module's checksum. */
  Set<Path> inputs(MavenProject project)
      throws ReflectiveOperationException, ComponentLookupException {
    Object checksum = call(component("ProjectInputCalculator"), "calculateInput", project);
    Set<Path> files = new HashSet<>();
    for (Object item : (List<?>) call(checksum, "getItems")) {
      if (call(item, "getType").equals("file")) {
        files.add(MavenModule.folderOf(project).resolve((String) call(item, "getValue")));
      }
    }
    return files;
  }

  /**
   * Returns the cache's default glob for input files, which applies unless the module sets its own.
   */
  String defaultGlob() throws ReflectiveOperationException, ComponentLookupException {
    return (String) call(component(CONFIG), "getDefaultGlob");
  }

  private Object component(String name) throws ClassNotFoundException, ComponentLookupException {
    Class<?> type = classes.loadClass(PACKAGE + name);
    return inAllRealms(() -> container.lookup(type));
  }

  /**
   * Looks up a component in all of Maven's class realms. While the plugin's class loader is the
   * thread's context class loader, the container hides the components of extensions.
   */
  private static <T> T inAllRealms(Lookup<T> lookup) throws ComponentLookupException {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(ClassLoader.getPlatformClassLoader());
    try {
      return lookup.find();
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  private static Object call(Object target, String name, Object... arguments)
      throws ReflectiveOperationException {
    for (Method method : target.getClass().getMethods()) {
      if (method.getName().equals(name) && method.getParameterCount() == arguments.length) {
        return method.invoke(target, arguments);
      }
    }
    throw new NoSuchMethodException(target.getClass().getName() + "." + name);
  }
}
