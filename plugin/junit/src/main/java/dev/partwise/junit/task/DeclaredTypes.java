package dev.partwise.junit.task;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * The four type arguments of a mapper or reducer class. An argument that the class does not specify
 * is {@code Object}.
 */
record DeclaredTypes(Class<?> keyIn, Class<?> valueIn, Class<?> keyOut, Class<?> valueOut) {

  /**
   * Reads the type arguments of a task's class.
   *
   * @param hadoops the Hadoop {@code Mapper} or {@code Reducer} type that the task extends or
   *     implements
   */
  static DeclaredTypes of(Class<?> task, Class<?> hadoops) {
    Map<Type, Type> arguments = new HashMap<>();
    collect(task, arguments);
    List<Class<?>> types = new ArrayList<>();
    for (Type parameter : hadoops.getTypeParameters()) {
      types.add(classOf(arguments.getOrDefault(parameter, parameter)));
    }
    return new DeclaredTypes(types.get(0), types.get(1), types.get(2), types.get(3));
  }

  /**
   * Sets the output key and value classes in the configuration, as a driver would, unless the test
   * has already set them.
   */
  void declareOutput(Configuration conf, String keySetting, String valueSetting) {
    conf.setIfUnset(keySetting, keyOut.getName());
    conf.setIfUnset(valueSetting, valueOut.getName());
  }

  private static void collect(@Nullable Type type, Map<Type, Type> arguments) {
    if (type == null) {
      return;
    }
    Class<?> raw = classOf(type);
    if (type instanceof ParameterizedType given) {
      for (int i = 0; i < raw.getTypeParameters().length; i++) {
        Type argument = given.getActualTypeArguments()[i];
        arguments.put(raw.getTypeParameters()[i], arguments.getOrDefault(argument, argument));
      }
    }
    collect(raw.getGenericSuperclass(), arguments);
    for (Type implemented : raw.getGenericInterfaces()) {
      collect(implemented, arguments);
    }
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof ParameterizedType generic) {
      return classOf(generic.getRawType());
    }
    return type instanceof Class<?> plain ? plain : Object.class;
  }
}
