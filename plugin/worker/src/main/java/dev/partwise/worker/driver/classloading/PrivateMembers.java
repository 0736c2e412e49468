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

/** Reaches the few private members of Hadoop that the worker needs. */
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

  /** Reads a field that {@link #field} or {@link #stateOf} has given. */
  public static @Nullable Object get(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw unsupported(field.getDeclaringClass(), field.getName(), e);
    }
  }

  /** Returns a field of {@code object}, which is null for a static one. */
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

  /** Returns a way to read a field that is quick enough for each record. */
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
        "This version of Hadoop has no " + name + " in " + owner.getName(), cause);
  }

  /**
   * Returns the fields that hold the state of a class's objects, as far as they are open to
   * reflection.
   */
  public static List<Field> stateOf(Class<?> type) {
    return STATE.get(type);
  }
}
