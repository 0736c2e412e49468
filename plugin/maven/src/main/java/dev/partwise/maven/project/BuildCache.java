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
 * Maven's build cache extension. It is asked through reflection, since a plugin cannot see its
 * classes, and only it knows what its includes, globs and excludes add up to.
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

  /** Whether a later build may skip this execution, if none of the module's inputs has changed. */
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

  /** Returns the pattern that a file's name must match, unless the module has its own. */
  String defaultGlob() throws ReflectiveOperationException, ComponentLookupException {
    return (String) call(component(CONFIG), "getDefaultGlob");
  }

  private Object component(String name) throws ClassNotFoundException, ComponentLookupException {
    Class<?> type = classes.loadClass(PACKAGE + name);
    return inAllRealms(() -> container.lookup(type));
  }

  /**
   * With the plugin's class loader on the thread, the container would hide an extension's parts.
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
