package dev.partwise.maven.mojo;

import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.wording.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.plugin.descriptor.PluginDescriptor;

/**
 * Writes the text of {@code hadoop:help} from the plugin's descriptor, which contains the Javadoc
 * of the mojos.
 */
record HelpText(PluginDescriptor plugin, int lineLength, int indentSize) {
  private static final String START =
      """
      Partwise tests MapReduce jobs on real Hadoop, as part of a Maven build.

      To get started, type:
        mvn hadoop:add      to list your drivers, and declare one as a job
        mvn hadoop:run      to run the jobs on their sample input, and see the output
        mvn hadoop:record   to save that output as the expected output
        mvn verify          to fail the build when the output changes

      For the parameters of a goal: mvn hadoop:help -Dgoal=run
      """;

  /** Returns the first commands to type, followed by all goals. Internal goals come last. */
  List<String> overview(boolean withParameters) {
    List<String> lines = new ArrayList<>(START.lines().toList());
    plugin.getMojos().stream()
        .sorted(
            Comparator.comparing(
                    (MojoDescriptor goal) -> goal.getDescription().startsWith("Internal:"))
                .thenComparing(MojoDescriptor::getGoal))
        .forEach(goal -> lines.addAll(describe(goal, withParameters)));
    return lines;
  }

  List<String> ofGoal(String name) {
    MojoDescriptor goal = plugin.getMojo(name.replaceFirst("^hadoop:", ""));
    if (goal == null) {
      throw new ConfigurationException(
          "There is no goal "
              + name
              + ". "
              + Spelling.advice(
                  name, plugin.getMojos().stream().map(MojoDescriptor::getGoal).toList()));
    }
    return describe(goal, true);
  }

  private List<String> describe(MojoDescriptor goal, boolean withParameters) {
    List<String> lines = new ArrayList<>(List.of("", goal.getFullGoalName()));
    lines.addAll(wrap(goal.getDescription(), 1));
    List<String> unused = unusedBy(goal);
    for (Parameter parameter : goal.getParameters()) {
      if (withParameters && parameter.isEditable() && !unused.contains(parameter.getName())) {
        lines.add("");
        lines.add(" ".repeat(indentSize) + heading(parameter));
        lines.addAll(wrap(parameter.getDescription(), 2));
      }
    }
    return lines;
  }

  /**
   * Returns both ways to set a parameter, as in {@code -Dhadoop.mode or <mode> (default: local)}.
   */
  private static String heading(Parameter parameter) {
    String expression = parameter.getExpression();
    return (expression == null
            ? ""
            : "-D" + expression.substring(2, expression.length() - 1) + " or ")
        + "<"
        + parameter.getName()
        + ">"
        + (parameter.getDefaultValue() == null
            ? ""
            : " (default: " + parameter.getDefaultValue() + ")");
  }

  static List<String> unusedBy(MojoDescriptor goal) {
    try {
      UnusedParameters unused =
          Class.forName(goal.getImplementation()).getAnnotation(UnusedParameters.class);
      return unused == null ? List.of() : List.of(unused.value());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(
          "The plugin's jar lacks the class of " + goal.getFullGoalName() + ".", e);
    }
  }

  private List<String> wrap(String text, int level) {
    String indent = " ".repeat(level * indentSize);
    List<String> lines = new ArrayList<>();
    for (String word : text.strip().split("\\s+", -1)) {
      int last = lines.size() - 1;
      if (last >= 0 && lines.get(last).length() + 1 + word.length() <= lineLength) {
        lines.set(last, lines.get(last) + " " + word);
      } else {
        lines.add(indent + word);
      }
    }
    return lines;
  }
}
