package dev.partwise.worker.hook.jdk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.WorkerClasses;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.sql.Connection;
import java.sql.Statement;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/**
 * A Java agent that instruments each {@link JdkMethod} to notify {@link JdkCalls}, so that the
 * worker sees every call, including those from libraries or through reflection.
 */
public final class JdkAgent implements ClassFileTransformer {
  private static final Set<String> PLACED = ConcurrentHashMap.newKeySet();

  private static @Nullable Instrumentation jvm;
  private static volatile boolean followsLookups;
  private static boolean followsSql;

  JdkAgent() {}

  public static void premain(String options, Instrumentation instrumentation) {
    jvm = instrumentation;
    // Load JdkCalls now. Loading it later would open a file, which would call JdkCalls recursively.
    new JdkCalls().accept(JdkMethod.IO_READ.name(), new Object[] {"", ""});
    weave(false);
  }

  /**
   * Starts reporting {@link JdkMethod#isLookup lookups} such as {@code File.exists} too. They are
   * not instrumented by default, because they are so frequent.
   */
  public static synchronized void followLookups() {
    if (!followsLookups) {
      followsLookups = true;
      weave(true);
    }
  }

  /**
   * Instruments the JDK's classes again. Call this after starting Flight Recorder, which rewrites
   * some of those classes and so removes the instrumentation.
   */
  public static synchronized void weaveAgain() {
    weave(false);
    if (followsLookups) {
      weave(true);
    }
  }

  private static void weave(boolean lookups) {
    Set<Class<?>> classes = new LinkedHashSet<>();
    Set<String> missing = new HashSet<>();
    for (JdkMethod method : JdkMethod.values()) {
      try {
        if (method.isLookup() == lookups) {
          classes.add(Class.forName(method.owner(), false, ClassLoader.getPlatformClassLoader()));
          for (String signature : method.signatures()) {
            missing.add(method.owner().concat(signature));
          }
        }
      } catch (ClassNotFoundException e) {
        // This JDK lacks the class, so nothing can call it and it needs no hook.
      }
    }
    JdkAgent agent = new JdkAgent();
    if (!followsSql) {
      requireNonNull(jvm).addTransformer(agent, true);
    }
    try {
      requireNonNull(jvm).retransformClasses(classes.toArray(new Class<?>[0]));
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException(e);
    }
    // Remove the transformer, because it slows class loading: while one is registered, the JVM
    // reads even the classes in its class-data archive from their jars.
    requireNonNull(jvm).removeTransformer(agent);
    missing.removeAll(PLACED);
    if (!missing.isEmpty()) {
      throw new IllegalStateException(
          "Partwise does not support this JDK, because the JDK lacks these methods: "
              + missing
              + ". Run the build with an older JDK.");
    }
  }

  /**
   * Applies a transformer to every class that is loaded from now on, and to the already loaded
   * classes whose names match {@code loaded}.
   */
  public static void rewriteWith(ClassFileTransformer transformer, Predicate<String> loaded) {
    requireNonNull(jvm).addTransformer(transformer, true);
    try {
      for (Class<?> type : allLoadedClasses()) {
        if (loaded.test(type.getName())) {
          requireNonNull(jvm).retransformClasses(type);
        }
      }
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException(e);
    }
  }

  public static void stopRewriting(ClassFileTransformer transformer) {
    requireNonNull(jvm).removeTransformer(transformer);
  }

  /** Appends a jar to the JVM's class path. This cannot be undone. */
  public static void addToClassPath(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      requireNonNull(jvm).appendToSystemClassLoaderSearch(file);
    }
  }

  /** Returns the classes that the JVM has loaded. */
  public static Class<?>[] allLoadedClasses() {
    return jvm == null ? new Class<?>[0] : jvm.getAllLoadedClasses();
  }

  /** Starts instrumenting the classes of JDBC drivers, so that they report their SQL statements. */
  public static synchronized void followSql() {
    if (followsSql) {
      return;
    }
    followsSql = true;
    requireNonNull(jvm).addTransformer(new JdkAgent(), true);
    for (Class<?> type : allLoadedClasses()) {
      if (!type.isInterface()
          && (Connection.class.isAssignableFrom(type) || Statement.class.isAssignableFrom(type))) {
        try {
          requireNonNull(jvm).retransformClasses(type);
        } catch (UnmodifiableClassException e) {
          // The JVM cannot instrument this class. That is acceptable, because such a class is
          // generated at run time and only forwards calls to other classes.
        }
      }
    }
  }

  @Override
  // Returning null tells the JVM that a class is unchanged, which is cheaper than returning the
  // same bytes.
  @SuppressWarnings("NullAway")
  public byte[] transform(
      @Nullable ClassLoader loader,
      String name,
      Class<?> redefined,
      ProtectionDomain domain,
      byte[] bytes) {
    boolean ofTheJdk = loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
    // Check that "redefined" really is this class. If a class is loaded while another is
    // being redefined, the JVM may pass that other class.
    boolean askedFor = redefined != null && redefined.getName().replace('.', '/').equals(name);
    if (name == null || !(ofTheJdk ? askedFor : mayBeJdbc(name, bytes))) {
      return null;
    }
    return JdkWeaver.weave(
        bytes,
        ofTheJdk ? name.replace('/', '.') : JdkMethod.SQL_SEND.owner(),
        followsLookups,
        PLACED);
  }

  private static boolean mayBeJdbc(String name, byte[] classFile) {
    return !WorkerClasses.contains(name.replace('/', '.'))
        && new String(classFile, ISO_8859_1).contains("java/sql/SQLException");
  }
}
