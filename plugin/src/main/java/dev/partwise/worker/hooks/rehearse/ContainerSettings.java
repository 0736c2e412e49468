package dev.partwise.worker.hooks.rehearse;

import dev.partwise.check.sort.Entry;
import dev.partwise.model.Clue;
import dev.partwise.model.Condition;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.log.Stacks;
import dev.partwise.worker.settings.JobSettings;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/** The system properties and the environment variables of one attempt. */
final class ContainerSettings {
  private static final Pattern OPTION =
      Pattern.compile("(?<!\\S)-D([^=\\s]+)(?:=(?:\"([^\"]*)\"|'([^']*)'|(\\S*)))?");
  private static final Pattern VARIABLE =
      Pattern.compile("(\\w+)=(?:\"([^\"]*)\"|'([^']*)'|([^,]*))");

  /** The JVM and Hadoop have long read these, and a task's JVM has its own. */
  private static final Pattern OF_THE_JVM =
      Pattern.compile(
          "(java|jdk|sun|os|log4j\\d?)\\..*|(file|native)\\.encoding|user\\.(name|home|dir|language|country|region|variant)");

  /** Hadoop's own threads must agree on its folders, and the JDK sets the zone when it is asked. */
  private static final Pattern OF_ALL_THREADS =
      Pattern.compile("hadoop\\.((tmp|home|log)\\.dir|root\\.logger)|user\\.timezone");

  /** YARN sets these, or passes on those of its node. */
  private static final Pattern OF_THE_NODE =
      Pattern.compile("PATH|HOME|USER|LANG|TZ|JAVA_HOME|LD_LIBRARY_PATH|HADOOP_\\w*(HOME|DIR)");

  private final RunContext run;
  private final String optionsSetting;
  private final String variablesSetting;
  private final Map<Object, Object> properties;
  private final Set<Object> ownProperties = ConcurrentHashMap.newKeySet();
  private final Map<String, String> variables;

  /** Takes the system properties as they were before the driver ran. */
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
    this.variables = pairs(VARIABLE, conf.get(JobSettings.taskSetting(conf, isMap, "env"), ""));
    variables.putAll(conf.getPropsWithPrefix(variablesSetting + "."));
    variables.keySet().removeIf(OF_THE_NODE.asMatchPredicate());
  }

  /** Takes what the property is outside the container. */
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

  /** Takes all properties outside the container. */
  Map<Object, Object> properties(Set<Map.Entry<Object, Object>> outside) {
    Map<Object, Object> inside = new HashMap<>(properties);
    for (Map.Entry<Object, Object> entry : outside) {
      inside.compute(entry.getKey(), (name, any) -> property(name, entry.getValue()));
    }
    return inside;
  }

  /** Takes null to remove it, and returns what it was. */
  @Nullable Object setProperty(Object name, @Nullable Object value) {
    ownProperties.add(name);
    return value == null ? properties.remove(name) : properties.put(name, value);
  }

  @Nullable String variable(String name, @Nullable String outside) {
    String inside =
        variables.containsKey(name) ? variables.get(name) : isThePoms(name) ? null : outside;
    if (!Objects.equals(inside, outside)) {
      note("environment variable " + name, inside, name + "=... in " + variablesSetting);
    }
    return inside;
  }

  /** Takes the map of all variables outside the container. */
  Map<String, String> variables(Object outside) {
    Map<String, String> all = new HashMap<>();
    ((Map<?, ?>) outside).forEach((name, value) -> all.put((String) name, (String) value));
    Map<String, String> inside = new HashMap<>(all);
    inside.keySet().removeIf(this::isThePoms);
    inside.putAll(variables);
    return new AbstractMap<>() {
      @Override
      public Set<Entry<String, String>> entrySet() {
        return Collections.unmodifiableMap(inside).entrySet();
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

  private boolean isThePoms(String variable) {
    return run.request().program().environment().containsKey(variable)
        && !OF_THE_NODE.matcher(variable).matches();
  }

  /** It names no value, which may be a secret. */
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
                              ? "only the driver's JVM has"
                              : "has another value there than in the driver's JVM",
                          frame,
                          inside == null ? ", or as " + remedy : "")));
    }
  }

  private static Map<String, String> propertiesIn(String options) {
    Map<String, String> properties = pairs(OPTION, options);
    properties.keySet().removeIf(OF_THE_JVM.asMatchPredicate());
    return properties;
  }

  /** The pattern has a group for the name, and one for each way to quote the value. */
  private static Map<String, String> pairs(Pattern pair, String text) {
    Map<String, String> pairs = new HashMap<>();
    pair.matcher(text)
        .results()
        .forEach(
            match ->
                pairs.put(
                    match.group(1),
                    Stream.of(match.group(2), match.group(3), match.group(4))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse("")));
    return pairs;
  }
}
