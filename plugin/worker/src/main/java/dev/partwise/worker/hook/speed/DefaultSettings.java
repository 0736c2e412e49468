package dev.partwise.worker.hook.speed;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Needs;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.lang.invoke.MethodHandle;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Parses Hadoop's {@code *-default.xml} files once. Stock Hadoop does so for each {@code new
 * Configuration()}, which is a third of a small job's time. Site files are still read every time.
 */
@Needs(in = "conf.Configuration", members = "loadProperty")
@Hooks(Layer.SPEED)
public final class DefaultSettings {
  private static final Set<String> FILES =
      Set.of("core-default.xml", "hdfs-default.xml", "mapred-default.xml", "yarn-default.xml");
  private static final MethodHandle LOAD_PROPERTY = loadProperty();
  private static final Map<String, List<Setting>> PARSED = new ConcurrentHashMap<>();

  private record Setting(String name, String value, boolean isFinal) {}

  private DefaultSettings() {}

  @Around(in = "conf.Configuration", optional = true)
  public static @Nullable Object loadResource(
      MethodHandle stock, Configuration conf, Properties properties, Object resource, boolean quiet)
      throws Throwable {
    String file = resource.toString();
    URL url = FILES.contains(file) ? conf.getResource(file) : null;
    if (url == null || !url.getProtocol().equals("jar")) {
      return stock.invoke(conf, properties, resource, quiet);
    }
    List<Setting> settings = PARSED.get(url.getPath());
    if (settings == null || anyDeprecated(settings)) {
      Configuration empty = new Configuration(false);
      Properties parsed = new Properties();
      empty.setClassLoader(conf.getClassLoader());
      stock.invoke(empty, parsed, resource, quiet);
      settings = list(parsed, empty.getFinalParameters());
      PARSED.put(url.getPath(), settings);
    }
    String[] source = {file};
    for (Setting setting : settings) {
      LOAD_PROPERTY.invokeExact(
          conf, properties, file, setting.name(), setting.value(), setting.isFinal(), source);
    }
    return null;
  }

  /**
   * Returns whether a cached setting has become deprecated, so that the file must be parsed again.
   * The parser renames deprecated settings, and Hadoop's classes register more deprecations as they
   * load.
   */
  private static boolean anyDeprecated(List<Setting> settings) {
    for (Setting setting : settings) {
      if (Configuration.isDeprecated(setting.name())) {
        return true;
      }
    }
    return false;
  }

  private static List<Setting> list(Properties parsed, Set<String> finals) {
    List<Setting> settings = new ArrayList<>();
    for (String name : parsed.stringPropertyNames()) {
      settings.add(new Setting(name, parsed.getProperty(name), finals.contains(name)));
    }
    return settings;
  }

  private static MethodHandle loadProperty() {
    return PrivateMembers.method(
        Configuration.class,
        "loadProperty",
        Properties.class,
        String.class,
        String.class,
        String.class,
        boolean.class,
        String[].class);
  }
}
