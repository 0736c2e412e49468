package dev.partwise.worker.finding.record;

import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.log.UnsetProperties;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Tells {@link UnsetProperties} when code reads a configuration property that is not set, and when
 * code sets a property.
 */
@Hooks(Layer.OBSERVER)
public final class PropertyHooks {
  private static final String CONFIGURATION = "conf.Configuration";

  private PropertyHooks() {}

  @After(in = CONFIGURATION)
  public static @Nullable String get(
      @Nullable String value, Configuration conf, @Nullable String name) {
    if (value == null && name != null) {
      UnsetProperties.missed(name, conf);
    }
    return value;
  }

  @After(in = CONFIGURATION)
  @SuppressWarnings(
      "ReferenceEquality") // Compare by identity: if the property is unset, Hadoop returns the same
  // object that was
  // passed as the default.
  public static @Nullable String get(
      @Nullable String value,
      Configuration conf,
      @Nullable String name,
      @Nullable String fallback) {
    if (value == fallback && name != null) {
      UnsetProperties.missed(name, conf);
    }
    return value;
  }

  @Before(in = CONFIGURATION)
  public static void set(Configuration conf, @Nullable String name, String value, String source) {
    UnsetProperties.set(name);
  }
}
