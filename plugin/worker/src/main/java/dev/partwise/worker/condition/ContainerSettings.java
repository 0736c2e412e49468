package dev.partwise.worker.condition;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.Condition;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.driver.settings.TaskJvm;
import dev.partwise.worker.hook.RunContext;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.v2.util.MRApps;
import org.jspecify.annotations.Nullable;

/**
 * The system properties and environment variables that one task attempt would see in its YARN
 * container.
 */
final class ContainerSettings {

  /**
   * The system properties that a task's {@code -D} options cannot change in local mode, because
   * this JVM and Hadoop have already read them at startup.
   */
  private static final Pattern OF_THE_JVM =
      Pattern.compile(
          "(java|jdk|sun|os|log4j\\d?)\\..*|(file|native)\\.encoding|user\\.(name|home|dir|language|country|region|variant)");

  /**
   * System properties that have the same value in tasks as in the driver. Hadoop's folder and log
   * properties are among them, because all threads must agree on those. So is {@code
   * user.timezone}, which the JDK sets itself on first use.
   */
  private static final Pattern OF_ALL_THREADS =
      Pattern.compile("hadoop\\.((tmp|home|log)\\.dir|root\\.logger)|user\\.timezone");

  /**
   * The variables that a node manager sets for every container, in addition to those on its
   * whitelist.
   */
  private static final List<String> OF_EVERY_CONTAINER =
      List.of("HOME", "USER", "LOGNAME", "PWD", "SHELL", "LD_LIBRARY_PATH");

  private final RunContext run;
  private final String optionsSetting;
  private final String variablesSetting;
  private final Map<Object, Object> properties;
  private final Set<Object> ownProperties = ConcurrentHashMap.newKeySet();
  private final Map<String, String> variables = new HashMap<>();

  /**
   * Works out the settings of one attempt's container.
   *
   * @param atTheStart the system properties as they were before the driver ran
   */
  ContainerSettings(RunContext run, JobConf conf, boolean isMap, Properties atTheStart) {
    this.run = run;
    this.optionsSetting = isMap ? MRJobConfig.MAP_JAVA_OPTS : MRJobConfig.REDUCE_JAVA_OPTS;
    this.variablesSetting = isMap ? MRJobConfig.MAP_ENV : MRJobConfig.REDUCE_ENV;
    this.properties = new ConcurrentHashMap<>(atTheStart);
    propertiesIn(String.join(" ", run.request().program().jvmArguments()))
        .keySet()
        .forEach(properties::remove);
    properties.putAll(
        propertiesIn(conf.get(JobSettings.taskSetting(conf, isMap, "java.opts"), "")));
    for (String name :
        Stream.concat(
                OF_EVERY_CONTAINER.stream(),
                Stream.of(conf.getTrimmedStrings("yarn.nodemanager.env-whitelist")))
            .toList()) {
      Optional.ofNullable(System.getenv(name)).ifPresent(value -> variables.put(name, value));
    }
    for (String setting :
        List.of(MRJobConfig.MAPRED_ADMIN_USER_ENV, JobSettings.taskSetting(conf, isMap, "env"))) {
      MRApps.setEnvFromInputString(variables, conf.get(setting, ""), conf);
    }
    variables.putAll(conf.getPropsWithPrefix(variablesSetting + "."));
  }

  /**
   * Returns the value of a system property inside the container.
   *
   * @param outside the property's value in the driver's JVM
   */
  @Nullable Object property(Object name, @Nullable Object outside) {
    if (!ownProperties.contains(name) && OF_ALL_THREADS.matcher(name.toString()).matches()) {
      return outside;
    }
    Object inside = properties.get(name);
    if (!ownProperties.contains(name) && !Objects.equals(inside, outside)) {
      note("system property " + name, inside, "-D" + name + "=... in " + optionsSetting);
    }
    return inside;
  }

  /**
   * Returns all system properties as seen inside the container.
   *
   * @param outside the properties of the driver's JVM
   */
  Map<Object, Object> properties(Set<Map.Entry<Object, Object>> outside) {
    Map<Object, Object> inside = new HashMap<>(properties);
    for (Map.Entry<Object, Object> entry : outside) {
      inside.compute(entry.getKey(), (name, any) -> property(name, entry.getValue()));
    }
    return inside;
  }

  /**
   * Sets a system property inside the container, or removes it if the value is null. Returns the
   * previous value.
   */
  @Nullable Object setProperty(Object name, @Nullable Object value) {
    ownProperties.add(name);
    return value == null ? properties.remove(name) : properties.put(name, value);
  }

  @Nullable String variable(String name, @Nullable String outside) {
    String inside = variables.get(name);
    if (!Objects.equals(inside, outside) && !OF_EVERY_CONTAINER.contains(name)) {
      note("environment variable " + name, inside, name + "=... in " + variablesSetting);
    }
    return inside;
  }

  /**
   * Returns the environment variables as seen inside the container.
   *
   * @param outside the map of the variables of the driver's JVM
   */
  Map<String, String> variables(Object outside) {
    Map<String, String> all = new HashMap<>();
    ((Map<?, ?>) outside).forEach((name, value) -> all.put((String) name, (String) value));

    return new AbstractMap<>() {
      @Override
      public Set<Entry<String, String>> entrySet() {
        return Collections.unmodifiableMap(variables).entrySet();
      }

      @Override
      public @Nullable String get(Object name) {
        return variable(name.toString(), all.get(name.toString()));
      }

      @Override
      public boolean containsKey(Object name) {
        return get(name) != null;
      }
    };
  }

  /**
   * Reports that a task read a system property or an environment variable whose value in a YARN
   * container differs from its value in the driver's JVM. The message omits the value, which may be
   * a secret.
   */
  private void note(String setting, @Nullable Object inside, String remedy) {
    String frame = Stacks.callingUserFrame();
    if (frame != null) {
      run.observations()
          .add(
              new Clue.Cause(
                  Condition.CONTAINER,
                  setting,
                  "a task reads the %s, which %s, at %s. Pass the value in the job's Configuration%s."
                      .formatted(
                          setting,
                          inside == null
                              ? "is only set in the driver's JVM"
                              : "has a different value in the task's JVM than in the driver's",
                          frame,
                          inside == null ? ", or as " + remedy : "")));
    }
  }

  private static Map<String, String> propertiesIn(String options) {
    Map<String, String> properties = TaskJvm.propertiesIn(options);
    properties.keySet().removeIf(OF_THE_JVM.asMatchPredicate());
    return properties;
  }
}
