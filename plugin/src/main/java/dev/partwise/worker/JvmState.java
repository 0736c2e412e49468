package dev.partwise.worker;

import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.util.ReflectionUtils;

/** What a driver can change outside its own classes, in the JDK and in Hadoop. */
final class JvmState {
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final Locale formatLocale = Locale.getDefault(Locale.Category.FORMAT);
  private final Locale displayLocale = Locale.getDefault(Locale.Category.DISPLAY);
  private final List<?> defaultResources = List.copyOf(defaultResources());

  private JvmState() {}

  static JvmState capture() {
    return new JvmState();
  }

  /** Puts things back; returns false if something cannot be put back. */
  boolean restore() {
    System.setProperties(properties);
    System.setIn(InputStream.nullInputStream());
    Locale.setDefault(locale);
    Locale.setDefault(Locale.Category.FORMAT, formatLocale);
    Locale.setDefault(Locale.Category.DISPLAY, displayLocale);
    TimeZone.setDefault(null);
    Thread.setDefaultUncaughtExceptionHandler(null);

    // Hadoop's classes add their resources once, when they load, so those have to stay.
    defaultResources().removeIf(name -> !defaultResources.contains(name) && !isHadoops(name));
    staticMap(ReflectionUtils.class, "CONSTRUCTOR_CACHE").keySet().removeIf(JvmState::isPerJob);
    Map<?, ?> comparators = staticMap(WritableComparator.class, "comparators");
    comparators.keySet().removeIf(JvmState::isPerJob);
    return comparators.values().stream().map(Object::getClass).noneMatch(JvmState::isPerJob);
  }

  private static boolean isHadoops(Object resource) {
    return resource.toString().startsWith("hdfs-");
  }

  private static boolean isPerJob(Object type) {
    return ((Class<?>) type).getClassLoader() instanceof JobClassLoader;
  }

  private static List<?> defaultResources() {
    return (List<?>) Fields.get(Configuration.class, "defaultResources", null);
  }

  private static Map<?, ?> staticMap(Class<?> owner, String name) {
    return (Map<?, ?>) Fields.get(owner, name, null);
  }
}
