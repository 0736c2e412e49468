package dev.partwise.worker.hooks.records;

import dev.partwise.weave.After;
import dev.partwise.weave.Before;
import dev.partwise.weave.Hooks;
import dev.partwise.weave.Layer;
import dev.partwise.worker.log.UnsetProperties;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Tells {@link UnsetProperties} of the properties that are missed, and of those that are set after
 * all.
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
  @SuppressWarnings("ReferenceEquality") // It is the default itself that comes back.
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
