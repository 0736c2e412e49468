package dev.partwise.worker.condition;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the JVM's system properties, so that each task attempt sees the properties of its own
 * container.
 */
// The overrides need not be synchronized, because the methods of Properties that they call take the
// lock.
@SuppressWarnings("UnsynchronizedOverridesSynchronized")
final class SystemProperties extends Properties {
  private static final long serialVersionUID = 1L;

  SystemProperties(Properties initial) {
    putAll(initial);
  }

  @Override
  public @Nullable String getProperty(String name) {
    return get(name) instanceof String value ? value : null;
  }

  @Override
  public boolean containsKey(Object name) {
    return get(name) != null;
  }

  @Override
  public @Nullable Object get(Object name) {
    ContainerSettings task = Containers.settings();
    return task == null ? super.get(name) : task.property(name, super.get(name));
  }

  @Override
  public @Nullable Object put(Object name, Object value) {
    ContainerSettings task = Containers.settings();
    return task == null ? super.put(name, value) : task.setProperty(name, requireNonNull(value));
  }

  @Override
  public @Nullable Object remove(Object name) {
    ContainerSettings task = Containers.settings();
    return task == null ? super.remove(name) : task.setProperty(name, null);
  }

  @Override
  public Set<Map.Entry<Object, Object>> entrySet() {
    ContainerSettings task = Containers.settings();
    return task == null ? super.entrySet() : task.properties(super.entrySet()).entrySet();
  }

  @Override
  public Set<Object> keySet() {
    ContainerSettings task = Containers.settings();
    return task == null ? super.keySet() : task.properties(super.entrySet()).keySet();
  }

  @Override
  public void forEach(BiConsumer<? super Object, ? super Object> action) {
    entrySet().forEach(entry -> action.accept(entry.getKey(), entry.getValue()));
  }
}
