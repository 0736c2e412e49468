package dev.partwise.worker.driver.classloading;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Accesses the few private fields and methods of Hadoop that the worker needs, by reflection. */
public final class PrivateMembers {
  private static final ClassValue<List<Field>> STATE =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> state = new ArrayList<>();
          for (Class<?> each = type; !each.getModule().isNamed(); each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
              boolean isState =
                  (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0;
              if (isState && !field.isSynthetic() && field.getType() != Configuration.class) {
                field.setAccessible(true);
                state.add(field);
              }
            }
          }
          return state;
        }
      };

  private PrivateMembers() {}

  /** Reads a field that was returned by {@link #field} or {@link #stateOf}. */
  public static @Nullable Object get(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw unsupported(field.getDeclaringClass(), field.getName(), e);
    }
  }

  /** Returns the value of a field. Pass a null {@code object} for a static field. */
  public static Object get(Class<?> owner, String name, @Nullable Object object) {
    try {
      return field(owner, name).get(object);
    } catch (IllegalAccessException e) {
      throw unsupported(owner, name, e);
    }
  }

  public static void set(
      Class<?> owner, String name, @Nullable Object object, @Nullable Object value) {
    try {
      field(owner, name).set(object, value);
    } catch (ReflectiveOperationException e) {
      throw unsupported(owner, name, e);
    }
  }

  public static MethodHandle method(Class<?> owner, String name, Class<?>... parameters) {
    try {
      Method method = owner.getDeclaredMethod(name, parameters);
      method.setAccessible(true);
      return MethodHandles.lookup().unreflect(method);
    } catch (ReflectiveOperationException e) {
      throw unsupported(owner, name, e);
    }
  }

  /** Returns a method handle that reads a field, which is fast enough to call for each record. */
  public static MethodHandle getter(Class<?> owner, String name) {
    try {
      return MethodHandles.lookup().unreflectGetter(field(owner, name));
    } catch (IllegalAccessException e) {
      throw unsupported(owner, name, e);
    }
  }

  public static Field field(Class<?> owner, String name) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException e) {
      throw unsupported(owner, name, e);
    }
  }

  private static LinkageError unsupported(Class<?> owner, String name, Exception cause) {
    return new LinkageError(
        "Partwise does not support this version of Hadoop, because "
            + owner.getName()
            + " has no member "
            + name,
        cause);
  }

  /**
   * Returns a class's instance fields, including inherited ones. Transient fields, {@code
   * Configuration} fields and the fields of JDK classes are omitted.
   */
  public static List<Field> stateOf(Class<?> type) {
    return STATE.get(type);
  }
}
