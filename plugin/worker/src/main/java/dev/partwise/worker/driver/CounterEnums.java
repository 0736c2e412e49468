package dev.partwise.worker.driver;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.worker.driver.classloading.JobClasses;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter;
import org.objectweb.asm.Opcodes;

/**
 * Lists the enums that could be used for counters. A check needs them to distinguish a misspelt
 * counter name from a counter that stayed at 0.
 */
final class CounterEnums {

  private static final List<Class<?>> HADOOPS =
      List.of(
          TaskCounter.class,
          JobCounter.class,
          FileInputFormatCounter.class,
          FileOutputFormatCounter.class);

  private CounterEnums() {}

  /**
   * Returns the enums that the jobs used for counters. The POM may have a check on a counter that
   * no job incremented, perhaps because its name is misspelt. In that case the result also includes
   * Hadoop's counter enums and every enum in the project.
   */
  static List<Observation> around(List<String> asked, List<SubmittedJob> jobs, ClassLoader loader) {
    if (asked.isEmpty()) {
      return List.of();
    }
    Set<String> missing = new HashSet<>(asked);
    Set<String> groups = new TreeSet<>();
    for (SubmittedJob job : jobs) {
      for (SubmittedJob.Counter counter : job.counters()) {
        missing.remove(counter.name());
        groups.add(counter.group());
      }
    }
    if (!missing.isEmpty()) {
      HADOOPS.forEach(type -> groups.add(type.getName()));
      groups.addAll(JobClasses.inProject(file -> (file.getAccess() & Opcodes.ACC_ENUM) != 0));
    }
    List<Observation> enums = new ArrayList<>();
    for (String group : groups) {
      try {
        Class<?> type = Class.forName(group, false, loader);
        if (type.isEnum()) {
          enums.add(new Observation.CounterEnum(group, constants(type)));
        }
      } catch (ClassNotFoundException | LinkageError e) {
        // The counter group's name is a plain string and not the name of an enum, so there is no
        // enum to list.
      }
    }
    return enums;
  }

  /**
   * Returns the names of an enum's constants from its fields. Calling {@code getEnumConstants}
   * would run the enum's initializer, which is the user's code.
   */
  private static List<String> constants(Class<?> type) {
    return Stream.of(type.getDeclaredFields())
        .filter(Field::isEnumConstant)
        .map(Field::getName)
        .toList();
  }
}
