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
 * The four type arguments of a mapper's or a reducer's class. One that the class leaves open is
 * {@code Object}.
 */
record DeclaredTypes(Class<?> keyIn, Class<?> valueIn, Class<?> keyOut, Class<?> valueOut) {

  /** Reads the arguments that a task's class gives to Hadoop's class or interface. */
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
   * Names the output's classes in some settings, as a driver would, unless the test has done so.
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
